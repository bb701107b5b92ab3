@import dev.shortener.code.Code
@import dev.shortener.link.Link
@import java.util.List
@import java.util.Optional
@param PageFrame frame
@param Form form
@param Code code
@param Optional<Link> link
@param Optional<Landing> landing
@param boolean knowsCountries
!{var urls = frame.urls();}
<link rel="stylesheet" href="${urls.asset("rules.css")}">
<script type="module" src="${urls.asset("rules.js")}"></script>
@template.post(frame = frame, form = form, action = urls.link("link/rules", code), id = "routing", credential = "API key or private link", content = @`
  <%-- Enter presses a form's first button, which would otherwise move or remove a rule. rules.js makes it save. --%>
  <button class="unseen" id="enter" name="${RulesController.BUTTON}" value="${RulesController.TRY}" tabindex="-1" aria-hidden="true">Enter</button>
  <div class="stack aside-layout">
    @if(form.has(RoutingEdit.ORIGINAL))
      <div class="stack" id="editor">
        <input type="hidden" name="${RoutingEdit.ORIGINAL}" value="${form.get(RoutingEdit.ORIGINAL)}">
        <input type="hidden" name="${RoutingEdit.WARNED}" value="${form.get(RoutingEdit.WARNED)}">
        @template.ruleRows(frame, form, knowsCountries)
        @template.splitRows(form, link.map(found -> found.target().value()).orElse(null))
        <div class="card row saving">
          <button class="button primary" name="${RulesController.BUTTON}" value="${RulesController.SAVE}">Save changes</button>
          <a class="button" id="cancel" href="${urls.link("link", code)}">Cancel</a>
          <span class="badge warn" id="unsaved" hidden="${link.isPresent() && !new RoutingForm(form, frame.formats()).differsFrom(link.get().values())}">Not saved yet</span>
        </div>
      </div>
    @elseif(link.isPresent())
      <section class="card stack">
        <h2>Where visitors go</h2>
        @template.outcomes(Outcome.all(link.get().values(), frame.formats()))
      </section>
    @endif
    @template.landing(frame, form, link.map(found -> found.values().rules()).orElse(List.of()), landing)
  </div>
`)
