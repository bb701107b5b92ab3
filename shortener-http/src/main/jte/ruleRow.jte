@import dev.shortener.link.Trait
@param PageFrame frame
@param Form form
@param int row
@param int count
@param boolean knowsCountries
!{var rows = FormRows.RULES; String title = "rule " + (row + 1); String name = form.get(rows.input(row, FormRows.NAME)); String when = rows.input(row, "when");}
!{var unused = ConditionField.ALL.stream().filter(field -> !form.mentions(rows.input(row, field.part()))).toList();}
<div class="part stack" role="group" aria-labelledby="rule-${row}">
  <div class="row spread">
    <h3 id="rule-${row}">Rule ${row + 1}</h3>
    <div class="row">
      @if(row > 0)@template.step(form = form, value = RoutingStep.MOVE_UP.button(row), label = "Move " + title + " up", icon = Icon.UP, look = "button small square")@endif
      @if(row < count - 1)@template.step(form = form, value = RoutingStep.MOVE_DOWN.button(row), label = "Move " + title + " down", icon = Icon.DOWN, look = "button small square")@endif
      @template.step(form = form, value = RoutingStep.REMOVE_RULE.button(row), label = "Remove " + title, icon = Icon.BIN, look = "button small square")
    </div>
  </div>
  <input type="hidden" name="${rows.input(row, FormRows.STORED_NAME)}" value="${form.get(rows.input(row, FormRows.STORED_NAME))}">
  @for(ConditionField field : ConditionField.ALL)
    !{String input = rows.input(row, field.part());}
    @if(!unused.contains(field))
      <div class="condition">
        @if(field instanceof ConditionField.Names names)
          @template.field(form = form, name = input, label = field.label(), hint = field.hint(), list = "known-" + names.trait().plural(), extra = @`
            @if(names.trait() == Trait.COUNTRY && !knowsCountries)
              <p class="banner warn">@template.icon(Icon.ALERT)<span>This service cannot tell countries yet, so every visitor's is Unknown. Whoever runs it can set geo.database or geo.header.</span></p>
            @endif
            @if(!names.common().isEmpty())
              <div class="row scripted" role="group" aria-label="Common ${names.trait().plural()}">
                @for(String common : names.common())<button type="button" class="chip" data-toggle="${input}">${common}</button>@endfor
              </div>
            @endif
          `)
        @elseif(field instanceof ConditionField.Time)
          @template.field(form = form, name = input, label = field.label() + " (" + frame.formats().zoneName() + ")", type = "datetime-local", hint = field.hint())
        @else
          @template.field(form = form, name = input, label = field.label(), hint = field.hint())
        @endif
        @template.step(form = form, value = RoutingStep.REMOVE_CONDITION.button(row, field), label = "Remove “" + field.label() + "” from " + title, icon = Icon.CROSS, look = "button small square")
      </div>
    @endif
  @endfor
  @if(!unused.isEmpty())
    <div class="field">
      <div class="row" role="group" aria-labelledby="rule-${row}-add">
        <span class="hint" id="rule-${row}-add">Add a condition:</span>
        @for(ConditionField field : unused)
          @template.step(form = form, value = RoutingStep.ADD_CONDITION.button(row, field), label = field.label(), look = "chip")
        @endfor
      </div>
      @if(form.error(when) != null)<p class="error" id="${when}-note" role="alert" tabindex="-1" autofocus>${form.error(when)}</p>@endif
    </div>
  @endif
  <div class="destination">
    @template.field(form = form, name = rows.input(row, FormRows.URL), label = "Goes to",
        hint = name.equals(RoutingStep.APP_STORE) ? "The app's page at apps.apple.com." : name.equals(RoutingStep.GOOGLE_PLAY) ? "The app's page at play.google.com." : null)
    @template.field(form = form, name = rows.input(row, FormRows.NAME), label = "Name", hint = "Optional. Its visits count under it.")
  </div>
</div>
