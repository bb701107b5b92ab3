@param Urls urls
@param String code
@template.plain(urls = urls, icon = Icon.PLUS, title = "No link has this code yet", content = @`
  <p class="address" id="code"><bdi>${code}</bdi></p>
  <p class="muted">You are signed in, so you can say where it should lead.</p>
  <a class="button primary" href="${urls.home(code)}">Make this link</a>
`)
