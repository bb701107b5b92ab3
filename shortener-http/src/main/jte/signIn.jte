@param PageFrame frame
@param Form form
@template.layout(frame = frame, title = "Sign in", content = @`
  <div class="card solo">
    <span class="emblem">@template.icon(Icon.KEY)</span>
    <h1>Sign in</h1>
    <p class="muted">Your API key opens your links and their statistics.</p>
    @if(form.get("next").startsWith(frame.urls().page("import")))
      <p class="banner warn">@template.icon(Icon.ALERT)<span>Your sign-in had ended when that file arrived. If you sent it twice, the first may have been imported, since restoring a backup can end a sign-in. Sign in and send it again: that is safe, and the report says what is in place.</span></p>
    @endif
    @template.post(frame = frame, form = form, action = frame.urls().page("sign-in"), content = @`
      <input type="hidden" name="next" value="${form.get("next")}">
      @template.field(form = form, name = "key", label = "API key", type = "password", autocomplete = "current-password", required = true, secret = true)
      @template.heldTokens(frame, "Signing in")
      <button class="button primary">Sign in</button>
    `)
    <p class="hint">No key yet? Whoever runs this service makes one with the command <code>keys&nbsp;create</code>.
      For a single link, <a href="${frame.urls().page("open")}">use its private link</a>.</p>
  </div>
`)
