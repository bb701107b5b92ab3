@param PageFrame frame
@param String title
@param String detail
@template.layout(frame = frame, title = title, content = @`
  <div class="card solo">
    <span class="emblem">@template.icon(Icon.ALERT)</span>
    <h1>${title}</h1>
    <p class="muted">${detail}</p>
    <a class="button" href="${frame.urls().start(frame.key() != null)}">${frame.key() != null ? "Go to the overview" : "Go to the start"}</a>
  </div>
`)
