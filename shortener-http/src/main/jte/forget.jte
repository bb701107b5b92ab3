@param PageFrame frame
@param Form form
@template.confirm(frame = frame, form = form, title = "Forget your recent links?", verb = "Forget them",
    detail = "They leave this browser's list, and go on redirecting.",
    action = frame.urls().page("forget"), cancel = frame.urls().home(), content = @`
  @template.heldTokens(frame, "This")
`)
