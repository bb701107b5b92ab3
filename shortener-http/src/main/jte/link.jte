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
  !{var outcomes = Outcome.all(open.link().values(), frame.formats());}
  @if(outcomes.size() > 1 || !Outcome.former(outcomes, who).isEmpty())
    <section class="card stack" id="variants">
      <div class="row spread"><h2>Where visitors go</h2><p class="hint">All visits, whatever the dates above</p></div>
      @template.outcomes(outcomes, who)
    </section>
  @endif
  @template.breakdowns(who)
`)
