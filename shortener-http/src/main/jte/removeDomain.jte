@param PageFrame frame
@param Form form
@param String name
!{var urls = frame.urls();}
@template.confirm(frame = frame, form = form, title = "Remove this domain?", verb = "Remove the domain",
    detail = name + " can be removed once it has no links. If its DNS still leads here, it then shows the default domain's links.",
    action = urls.page("domains/remove", "domain", name), cancel = urls.of(Section.DOMAINS), content = @`
  <p><a href="${urls.page("links", "domain", name)}">See its links</a></p>
`)
