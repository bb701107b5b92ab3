@import dev.shortener.domain.Domain
@import dev.shortener.link.LinkPage
@import dev.shortener.stats.TopLinks
@import java.util.List
@import java.util.Objects
@param PageFrame frame
@param String tag
@param PageReport report
@param List<Domain> domains
@param TopLinks top
@param LinkPage page
!{var address = report.address(); String domain = Objects.toString(address.query().domain(), "");}
@template.layout(frame = frame, title = tag, section = Section.TAGS, content = @`
  @template.title(frame, tag, "Visits to links that were made with a key and had this tag at the time.")
  @template.reportControls(report, domains)
  @template.reportTiles(report = report)
  @template.chart(report)
  @if(address.isFiltered())@template.breakdowns(report)@endif
  <div class="columns">
    @template.topLinks(report, top)
    <section class="card stack" id="newest">
      <div class="row spread"><h2>Links with this tag</h2><a class="hint" href="${frame.urls().page("links", "domain", domain, "tag", tag)}">All of them</a></div>
      @if(page.links().isEmpty())
        <p class="muted">${page.next() != null ? "None among the newest links." : domain.isEmpty() ? "No link has this tag now." : "No link on this domain has this tag now."}</p>
        @if(domain.isEmpty() && frame.isAdmin())
          <p><a class="button small danger" href="${frame.urls().page("tag/remove", "name", tag)}">Remove this tag…</a></p>
        @endif
      @else
        @template.linkList(frame, page.links(), true, !address.hasDatesOrFilter())
      @endif
    </section>
  </div>
  @if(!address.isFiltered())@template.breakdowns(report)@endif
`)
