@param String basePath
@param String formId
@param String referrer
@param String reportUrl
@template.plain(basePath = basePath, reportUrl = reportUrl, emblem = Emblem.LINK, title = "Open this link?", content = @`
  <p class="muted">This link keeps its target from previews, and may work only a limited number of times.</p>
  <form method="post" class="stack">
    <input type="hidden" name="form" value="${formId}">
    <input type="hidden" name="referrer" value="${referrer}">
    <button class="button primary">Open the link</button>
  </form>
`)
