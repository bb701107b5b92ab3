@param Urls urls
@param String code
!{var title = "No link has this code yet";}
<!DOCTYPE html>
<html lang="en">
<head>
  @template.head(urls, title)
</head>
<body class="plain">
  <main class="card solo">
    <span class="emblem">@template.icon(Icon.PLUS)</span>
    <h1>${title}</h1>
    <p class="address" id="code"><bdi>${code}</bdi></p>
    <p class="muted">You are signed in, so you can say where it should lead.</p>
    <a class="button primary" href="${urls.home(code)}">Make this link</a>
  </main>
</body>
</html>
