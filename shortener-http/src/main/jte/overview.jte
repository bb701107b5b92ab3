@import dev.shortener.link.Link
@import dev.shortener.stats.Breakdowns
@import dev.shortener.stats.Summary
@import java.util.List
@param PageFrame frame
@param Summary summary
@param Breakdowns who
@param Chart chart
@param List<Link> mostViewed
@param List<Link> newest
@param String upgradeNotice
@template.layout(frame = frame, title = "Overview", section = Section.OVERVIEW, content = @`
  @template.title(frame, "Overview", "Every link on this service.")
  @if(!upgradeNotice.isEmpty())
    <p class="banner warn" id="upgrade">@template.icon(Icon.ALERT)<span>${upgradeNotice}</span></p>
  @endif
  <dl class="tiles">
    @template.tile("visits", "Visits", summary.visitors())
    @template.tile("unique", "Unique visitors", summary.uniqueVisitors())
    @template.tile("active", "Unexpired links", summary.activeLinks())
    @template.tile("links", "Links ever made", summary.links())
  </dl>
  @if(newest.isEmpty() && summary.visitors() == 0)
    <div class="card">@template.noLinks(frame)</div>
  @else
    @template.chart(frame, chart, summary.visitors())
    @template.ranking(frame, mostViewed, newest)
    @template.breakdowns(who)
  @endif
`)
