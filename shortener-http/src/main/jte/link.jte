@import dev.shortener.stats.Breakdowns
@param PageFrame frame
@param OpenLink open
@param Breakdowns who
@param Chart chart
@template.linkLayout(frame = frame, open = open, tab = "statistics", content = @`
  <dl class="tiles">
    @template.tile("visits", "Visits", who.visitors())
    @template.tile("unique", "Unique visitors", who.uniqueVisitors())
    @template.tile("bots", "Bots, counted apart", who.bots())
  </dl>
  @template.chart(frame, chart, who.visitors())
  @template.breakdowns(who)
`)
