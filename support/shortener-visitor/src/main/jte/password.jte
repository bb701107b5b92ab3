@param String basePath
@param boolean wrong
@param String formId
@param String referrer
@param String reportUrl
@template.plain(basePath = basePath, reportUrl = reportUrl, emblem = Emblem.LOCK, title = "This link has a password", content = @`
  <p class="muted">Whoever sent you the link can tell you what it is.</p>
  <form method="post" class="stack">
    <input type="hidden" name="form" value="${formId}">
    <input type="hidden" name="referrer" value="${referrer}">
    <div class="field">
      <label for="password">Password</label>
      <input id="password" name="password" type="password" required autofocus autocomplete="off"
             aria-invalid="${wrong ? "true" : null}" aria-describedby="${wrong ? "password-error" : null}">
      @if(wrong)
        <p class="error" id="password-error" role="alert">That is not the password. Try again.</p>
      @endif
    </div>
    <button class="button primary">Open the link</button>
  </form>
`)
