@import dev.shortener.link.Link
@import java.util.List
@param PageFrame frame
@param List<Link> links
@param boolean brief = false
@param boolean counted = true
<%-- A link's visits here are those of all time, so a page about fewer visits leaves them out. --%>
<ol class="list">
  @for(Link link : links)
    @template.linkRow(frame, link, frame.urls().link("link", link.code()), counted ? link.visitors() : null, brief)
  @endfor
</ol>
