@param String basePath
@param Emblem emblem
@param String title
@param String detail
@template.plain(basePath = basePath, emblem = emblem, title = title, content = @`
  <p class="muted">${detail}</p>
`)
