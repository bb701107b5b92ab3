@import dev.shortener.link.Link
@import dev.shortener.link.LinkPage
@import java.util.List
@param PageFrame frame
@param LinkPage own
@param List<Link> mostViewed
@param List<Link> newest
@template.layout(frame = frame, title = "Overview", section = Section.OVERVIEW, content = @`
  @template.title(frame = frame, title = "Overview", detail = (own.next() == null ? "The links" : "The newest of the links") + " made with your key, over all time. Open one for its visits in any period.")
  <dl class="tiles">
    @template.tile("visits", "Visits", Formats.number(own.links().stream().mapToLong(Link::visitors).sum()))
    @template.tile(id = "active", label = "Active links", value = Formats.number(own.links().stream().filter(link -> link.state() == Link.State.ACTIVE).count()))
    @template.tile("links", "Links", Formats.number(own.links().size()))
  </dl>
  @if(!own.links().isEmpty())
    <div class="columns">
      @if(!mostViewed.isEmpty())
        <section class="card stack" id="most-viewed">
          <div class="row spread"><h2>Top links</h2><a class="sheet" href="${frame.urls().page("links/csv")}">@template.icon(Icon.DOWNLOAD)All links as CSV</a></div>
          @template.linkList(frame = frame, links = mostViewed, brief = true)
        </section>
      @endif
      @template.newest(frame, newest, frame.urls().of(Section.LINKS), true)
    </div>
  @elseif(own.next() == null)
    <div class="card">@template.noLinks(frame)</div>
  @else
    <div class="card">
      @template.empty(icon = Icon.SEARCH, title = "None among the newest links", detail = "Yours may be further back.", action = @`
        <a class="button" href="${frame.urls().page("links", "cursor", own.next())}">Look further back</a>
      `)
    </div>
  @endif
`)
