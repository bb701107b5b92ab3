@import dev.shortener.link.Link
@import java.util.List
@param PageFrame frame
@param List<Link> mostViewed
@param List<Link> newest
<div class="columns">
  @if(!mostViewed.isEmpty())
    <section class="card stack" id="most-viewed">
      <h2>Most viewed</h2>
      @template.linkList(frame = frame, links = mostViewed, brief = true)
    </section>
  @endif
  @if(!newest.isEmpty())
    <section class="card stack">
      <div class="row spread"><h2>Newest</h2><a class="hint" href="${frame.urls().of(Section.LINKS)}">All links</a></div>
      @template.linkList(frame = frame, links = newest, brief = true)
    </section>
  @endif
</div>
