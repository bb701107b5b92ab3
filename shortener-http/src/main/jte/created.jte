@import dev.shortener.code.Code
@import dev.shortener.link.DeleteToken
@import dev.shortener.link.Link
@import java.util.Optional
@param PageFrame frame
@param Code code
@param String shortUrl
@param Optional<Link> link
@param Optional<DeleteToken> token
!{var urls = frame.urls(); String state = link.map(found -> Labels.readiness(found.state())).orElse("made");}
@template.layout(frame = frame, title = "Your link is " + state, section = Section.SHORTEN, content = @`
  <div class="narrow stack">
    <div class="hero">
      <h1>Your link is <span>${state}.</span></h1>
      @if(link.isPresent() && link.get().state() == Link.State.NOT_STARTED)
        <p class="muted">It starts to redirect on ${frame.formats().time(link.get().startsAt())}. You can share it before then.</p>
      @endif
    </div>
    <section class="card with-qr" aria-label="The short link">
      <div class="stack">
        <p><a class="short" id="short-url" rel="noreferrer" href="${shortUrl}">${Formats.shortUrl(shortUrl)}</a></p>
        @if(link.isPresent())
          @template.target(link.get().target())
        @endif
        <div class="row">
          @template.copy(shortUrl, "Copy link", "primary")
          @if(link.isPresent())
            <a class="button" href="${urls.link("link", code)}">@template.icon(Icon.CHART)Statistics and settings</a>
            <a class="button" href="${urls.link("link/rules", code)}">Add rules</a>
          @endif
        </div>
      </div>
      @template.qr(urls, code, 148)
    </section>
    @if(token.isPresent())
      @template.privateLink(urls, token.get())
    @elseif(link.isEmpty())
      <p class="banner">@template.icon(Icon.ALERT)<span>No private link comes with this one: it is shared by everyone who shortens this URL, or was made in another browser.</span></p>
    @endif
    <p><a href="${urls.home()}">Shorten another link</a></p>
  </div>
`)
