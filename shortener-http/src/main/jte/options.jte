@import dev.shortener.link.FieldType
@import dev.shortener.link.LinkField
@import dev.shortener.link.RedirectKind
@import java.time.Duration
@param PageFrame frame
@param Form form
@param boolean hasPassword = false
!{var formats = frame.formats(); String zone = " (" + formats.zoneName() + ")";}
@for(FormField line : FormField.OPTIONS)
  !{String name = line.name(); String label = line.inputLabel(); String hint = line.hint(); String type = FormValues.inputType(line.type());}
  @if(line.type() == FieldType.FLAG)
    @template.check(form, name, label, hint)
  @elseif(line.type() == FieldType.PASSWORD)
    @template.field(form = form, name = name, label = hasPassword ? "New password" : label, type = type, autocomplete = "new-password",
        hint = hasPassword ? "Leave it empty to keep the present one." : hint)
  @elseif(line.type() == FieldType.REDIRECT)
    @template.select(form = form, name = name, label = label, options = @`
      <option value="">This service's default</option>
      @for(RedirectKind kind : RedirectKind.values())
        <option value="${kind}" selected="${kind.name().equals(form.get(name))}">${Labels.of(kind)}</option>
      @endfor
    `)
  @elseif(line.field() == LinkField.EXPIRE)
    @template.field(form = form, name = name, label = label + zone, type = type, hint = hint, extra = @`
      <div class="row scripted" role="group" aria-label="Set the expiry">
        <button type="button" class="chip" data-fill="${name}" value="${formats.input(frame.now().plus(Duration.ofDays(1)))}">In a day</button>
        <button type="button" class="chip" data-fill="${name}" value="${formats.input(frame.now().plus(Duration.ofDays(7)))}">In a week</button>
        <button type="button" class="chip" data-fill="${name}" value="${formats.input(frame.now().plus(Duration.ofDays(30)))}">In 30 days</button>
        <button type="button" class="chip" data-fill="${name}" value="">Never</button>
      </div>
    `)
  @elseif(line.type() == FieldType.TIME)
    @template.field(form = form, name = name, label = label + zone, type = type,
        hint = hint == null ? null : hint.replace("{now}", formats.time(frame.now())))
  @else
    @template.field(form = form, name = name, label = label, type = type, hint = hint, whole = line.field() == LinkField.FALLBACK_URL,
        tags = line.type() == FieldType.TAGS ? "many" : null)
  @endif
@endfor
@if(hasPassword)
  @template.check(form, "removePassword", "Remove the password", "Anyone with the link gets through.")
@endif
