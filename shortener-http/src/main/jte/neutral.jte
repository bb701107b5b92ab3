@param Urls urls
@param String formId
@template.plain(urls = urls, icon = Icon.LINK, title = "A private link", content = @`
  <p class="muted">Previews are not shown where this link leads. It may work only a limited number of times.</p>
  <form method="post" class="stack">
    <input type="hidden" name="form" value="${formId}">
    <button class="button primary">Open the link</button>
  </form>
`)
