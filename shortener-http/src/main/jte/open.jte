@param PageFrame frame
@param Form form
@param boolean keyInTheWay = false
@template.layout(frame = frame, title = "Open your link", content = @`
  <div class="card solo">
    <span class="emblem">@template.icon(Icon.LINK)</span>
    <h1>Open your link</h1>
    <p class="muted">Paste the private link that you were given when you made it.</p>
    @template.post(frame = frame, form = form, action = frame.urls().page("open"), id = "open", content = @`
      @template.field(form = form, name = "token", label = "Private link or token", required = true)
      @if(keyInTheWay)
        <p class="banner warn" role="alert">@template.icon(Icon.ALERT)<span>Your key cannot change this link, and a browser that is signed in holds no private links.</span></p>
        <button class="button primary" name="signOut" value="on">Sign out and open it</button>
      @else
        <button class="button primary">Open</button>
      @endif
    `)
    @if(frame.key() == null)
      <p class="hint">Have an API key? <a href="${frame.urls().page("sign-in")}">Sign in</a> instead.</p>
    @endif
  </div>
`)
