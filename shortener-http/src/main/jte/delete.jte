@import dev.shortener.code.Code
@param PageFrame frame
@param Form form
@param Code code
!{var urls = frame.urls();}
@template.confirm(frame = frame, form = form, title = "Delete this link?", verb = "Delete the link", credential = "API key or private link",
    detail = "The link " + Labels.of(code) + " stops working at once, and its statistics are lost. This cannot be undone.",
    action = urls.link("link/delete", code), cancel = urls.link("link", code), content = @`
  <input type="hidden" name="made" value="${form.get("made")}">
`)
