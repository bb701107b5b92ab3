@import gg.jte.Content
@param String basePath
@param Emblem emblem
@param String title
@param Content content
@param String reportUrl = null
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <meta name="robots" content="noindex">
  <title>${title}</title>
  <link rel="icon" href="${basePath}${PageAsset.LOGO.path()}" type="image/svg+xml">
  <link rel="stylesheet" href="${basePath}${PageAsset.STYLE.path()}">
</head>
<body class="plain">
  <main class="card solo">
    <span class="emblem"><svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${emblem.path()}"></path></svg></span>
    <h1>${title}</h1>
    ${content}
    @if(reportUrl != null)
      <p class="hint"><a class="muted" href="${reportUrl}" rel="nofollow">Report this link</a></p>
    @endif
  </main>
</body>
</html>
