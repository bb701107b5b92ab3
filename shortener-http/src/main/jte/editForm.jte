@import dev.shortener.code.Code
@import dev.shortener.link.LinkField
@param PageFrame frame
@param Form form
@param Code code
!{var urls = frame.urls(); var target = FormField.of(LinkField.TARGET);}
@template.post(frame = frame, form = form, action = urls.link("link/edit", code), look = "card stack", credential = "API key or private link", content = @`
  <input type="hidden" name="${LinkEdit.ORIGINAL}" value="${form.get(LinkEdit.ORIGINAL)}">
  <input type="hidden" name="${LinkEdit.TOUCHED}" value="${form.get(LinkEdit.TOUCHED)}">
  <input type="hidden" name="hasPassword" value="${form.get("hasPassword")}">
  <div class="fields">
    @template.field(form = form, name = target.name(), label = target.inputLabel(), required = true, whole = true, hint = target.hint())
    <div class="whole fields first-whole">
      @template.options(frame, form, form.has("hasPassword"))
    </div>
  </div>
  <div class="row actions">
    <button class="button primary">Save changes</button>
    <a class="button" href="${urls.link("link", code)}">Cancel</a>
  </div>
`)
