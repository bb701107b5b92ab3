@import gg.jte.Content
@param PageFrame frame
@param Form form
@param String title
@param String detail
@param String verb
@param String action
@param String cancel
@param Icon icon = Icon.BIN
@param boolean dangerous = true
@param String credential = "API key"
@param Content content = null
@template.layout(frame = frame, title = title, content = @`
  <div class="card solo">
    <span class="emblem">@template.icon(icon)</span>
    <h1>${title}</h1>
    <p class="muted">${detail}</p>
    @template.post(frame = frame, form = form, action = action, credential = credential, content = @`
      ${content}
      <button class="button primary${dangerous ? " danger" : ""}">${verb}</button>
      <a class="button" href="${cancel}">Cancel</a>
    `)
  </div>
`)
