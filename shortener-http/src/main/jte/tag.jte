@import dev.shortener.access.Role
@import dev.shortener.link.LinkPage
@import dev.shortener.stats.Breakdowns
@param PageFrame frame
@param String tag
@param Breakdowns who
@param Chart chart
@param LinkPage page
@template.layout(frame = frame, title = tag, section = Section.TAGS, content = @`
  @template.title(frame, tag, "Visits to links that were made with a key and had this tag at the time.")
  <dl class="tiles">
    @template.tile("visits", "Visits", who.visitors())
    @template.tile("bots", "Bots, counted apart", who.bots())
  </dl>
  @template.chart(frame, chart, who.visitors())
  <section class="card stack">
    <div class="row spread"><h2>Links with this tag</h2><a class="hint" href="${frame.urls().page("links", "tag", tag)}">All of them</a></div>
    @if(page.links().isEmpty())
      <p class="muted">${page.next() == null ? "No link has this tag now." : "None among the newest links."}</p>
      @if(frame.key() != null && frame.key().role() == Role.ADMIN)
        <p><a class="button small danger" href="${frame.urls().page("tag/remove", "name", tag)}">Remove this tag…</a></p>
      @endif
    @else
      @template.linkList(frame = frame, links = page.links())
    @endif
  </section>
  @template.breakdowns(who)
`)
