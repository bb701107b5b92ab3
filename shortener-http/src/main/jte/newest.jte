@import dev.shortener.link.Link
@import java.util.List
@param PageFrame frame
@param List<Link> links
@param String allUrl
@param boolean counted
@if(!links.isEmpty())
  <section class="card stack" id="newest">
    <div class="row spread"><h2>Newest</h2><a class="hint" href="${allUrl}">All links</a></div>
    @template.linkList(frame, links, true, counted)
  </section>
@endif
