@param Form form
@param String target
!{var rows = FormRows.SPLIT; var shares = RoutingForm.shares(form); int count = shares.size();}
<section class="card stack">
  <div>
    <h2>Everyone else</h2>
    @if(count > 0)
      <p class="hint">They are shared out by weight, in place of the link's target. An address keeps its variant while the weights stay the same.</p>
    @else
      <p class="hint wrap">They go to the link's target${target == null ? "." : ", " + target}</p>
    @endif
  </div>
  @for(int row = 0; row < count; row++)
    <div class="part stack" role="group" aria-labelledby="variant-${row}">
      <div class="row spread">
        <div class="row"><h3 id="variant-${row}">Variant ${row + 1}</h3><span class="tag" data-share="${rows.input(row, FormRows.WEIGHT)}">${shares.get(row)}</span></div>
        @if(count > 2)
          @template.step(form = form, value = RoutingStep.REMOVE_VARIANT.button(row), label = "Remove variant " + (row + 1), icon = Icon.BIN, look = "button small square")
        @endif
      </div>
      <div class="destination weighted">
        @template.field(form = form, name = rows.input(row, FormRows.URL), label = "Goes to")
        @template.field(form = form, name = rows.input(row, FormRows.WEIGHT), label = "Weight", type = "number")
        @template.field(form = form, name = rows.input(row, FormRows.NAME), label = "Name", hint = "Optional.")
      </div>
    </div>
  @endfor
  <div class="row">
    @if(count < rows.most())
      @template.step(form = form, value = RoutingStep.ADD_VARIANT.button(), label = count == 0 ? "Split them for an A/B test" : "Add a variant", icon = Icon.PLUS)
    @endif
    @if(count > 0)
      @template.step(form = form, value = RoutingStep.REMOVE_SPLIT.button(), label = "Remove the split", look = "button small danger")
    @endif
  </div>
</section>
