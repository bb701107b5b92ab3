@import dev.shortener.link.Rule
@import dev.shortener.link.Trait
@import java.util.List
@import java.util.Optional
@param PageFrame frame
@param Form form
@param List<Rule> rules
@param Optional<Landing> landing
<section class="card stack" id="visitor" aria-labelledby="visitor-title">
  <div>
    <h2 id="visitor-title">Where would a visitor land?</h2>
    <p class="hint">${form.has(RoutingEdit.ORIGINAL) ? "Tries the rules as they are in this form, saved or not. Saving checks their URLs. " : ""}No visit is counted.</p>
  </div>
  <div class="traits">
    @for(Trait trait : Landing.CHOSEN)
      @template.select(form = form, name = Landing.input(trait), label = TraitNames.label(trait), options = @`
        <option value="">Unknown</option>
        @for(String name : Landing.choices(trait, rules, form))<option value="${name}" selected="${name.equalsIgnoreCase(form.get(Landing.input(trait)))}">${name}</option>@endfor
      `)
    @endfor
    @template.field(form = form, name = Landing.input(Trait.REFERRER), label = "Comes from")
  </div>
  @template.field(form = form, name = Landing.QUERY, label = "Query of the short link", hint = "Such as from=mail.")
  @template.field(form = form, name = Landing.TIME, label = "Time (" + frame.formats().zoneName() + ")", type = "datetime-local", hint = "Empty for now.")
  <button class="button" name="${RulesController.BUTTON}" value="${RulesController.TRY}">Try this visitor</button>
  @if(landing.isPresent())
    <div class="part stack" id="landing" role="status" tabindex="-1" autofocus>
      <p><b>${landing.get().verdict()}</b></p>
      @if(!landing.get().places().isEmpty())@template.outcomes(landing.get().places())@endif
    </div>
  @endif
</section>
