@import dev.shortener.link.Link
@import gg.jte.Content
@param PageFrame frame
@param Link link
@param String url
@param Long visits
@param boolean brief
@param Content checkbox = null
<li>
  ${checkbox}
  <div class="main">
    <div class="row">
      <a class="name clip" dir="auto" href="${url}">${Labels.name(link)}</a>
      @if(link.state() != Link.State.ACTIVE)@template.state(link.state())@endif
      @if(link.passwordProtected())<span class="badge">Password</span>@endif
      @if(!link.values().rules().isEmpty())<span class="badge">Rules</span>@endif
      @if(!link.values().split().isEmpty())<span class="badge">Split</span>@endif
      @if(!brief)@template.tagChips(frame, link.tags())@endif
    </div>
    <p class="where">
      @if(link.title() != null)<b class="clip">${Labels.of(link.code())}</b>@endif
      <span class="clip">${Formats.withoutScheme(link.target().value())}</span>
    </p>
  </div>
  @if(!brief || visits == null)<span class="when hint">${frame.formats().date(link.created())}</span>@endif
  @if(visits != null)@template.visitCount(visits)@endif
  @template.copy(link.shortUrl(), "Copy " + link.shortUrl(), "small square")
</li>
