@param PageFrame frame
@template.empty(icon = Icon.LINK, title = "No links yet", detail = "Links appear here as soon as they are made, on these pages or through the API.", action = @`
  @if(frame.opens(Section.SHORTEN))
    <a class="button primary" href="${frame.urls().home()}">Shorten the first one</a>
  @endif
  @if(frame.opens(Section.TRANSFER))
    <p class="hint">Or <a href="${frame.urls().of(Section.TRANSFER)}">import them</a> from another shortener.</p>
  @endif
`)
