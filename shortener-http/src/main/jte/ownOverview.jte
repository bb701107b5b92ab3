@import dev.shortener.link.Link
@import dev.shortener.link.LinkPage
@import java.util.List
@param PageFrame frame
@param LinkPage own
@param List<Link> mostViewed
@param List<Link> newest
@template.layout(frame = frame, title = "Overview", section = Section.OVERVIEW, content = @`
  @template.title(frame = frame, title = "Overview", detail = own.next() == null ? "The links made with your key." : "The newest of the links made with your key.")
  <dl class="tiles">
    @template.tile("visits", "Visits", own.links().stream().mapToLong(Link::visitors).sum())
    @template.tile(id = "active", label = "Active links", value = own.links().stream().filter(link -> link.state() == Link.State.ACTIVE).count())
    @template.tile("links", "Links", own.links().size())
  </dl>
  @if(!own.links().isEmpty())
    @template.ranking(frame, mostViewed, newest)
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
