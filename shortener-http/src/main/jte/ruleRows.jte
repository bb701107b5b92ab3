@import dev.shortener.link.Trait
@param PageFrame frame
@param Form form
@param boolean knowsCountries
!{int count = FormRows.RULES.count(form);}
<section class="card stack">
  <div><h2>Rules</h2><p class="hint">Send some visitors elsewhere. The first rule whose conditions all hold takes the visit.</p></div>
  @for(int row = 0; row < count; row++)
    @template.ruleRow(frame, form, row, count, knowsCountries)
  @endfor
  @if(count < FormRows.RULES.most())
    <div class="row">
      @template.step(form = form, value = RoutingStep.ADD_RULE.button(), label = "Add a rule", icon = Icon.PLUS)
      @if(RoutingStep.offersAppStores(form))
        @template.step(form = form, value = RoutingStep.ADD_APP_STORES.button(), label = "App Store and Google Play", icon = Icon.PLUS)
      @endif
    </div>
  @else
    <p class="hint">A link has at most ${FormRows.RULES.most()} rules.</p>
  @endif
  @if(count > 0)
    @for(Trait trait : Trait.values())
      <datalist id="known-${trait.plural()}">@for(String name : TraitNames.offered(trait))<option value="${name}"></option>@endfor</datalist>
    @endfor
  @endif
</section>
