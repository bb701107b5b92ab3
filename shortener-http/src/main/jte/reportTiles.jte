@import dev.shortener.stats.Summary
@param PageReport report
@param Summary summary = null
!{var who = report.who(); var comparison = report.comparison();}
<dl class="tiles">
  @template.tile(id = "visits", label = "Visits", value = Formats.number(who.visitors()), note = comparison == null ? null : @`
    <dd class="hint note" id="change">
      <b class="badge${comparison.rose() ? " good" : comparison.fell() ? " bad" : ""}">${comparison.change()}</b>
      from ${Formats.number(comparison.visitsBefore())} <span>(${comparison.daysBefore().text()})</span>
    </dd>
  `)
  @if(who.uniqueVisitors() != null)
    @template.tile("unique", "Unique visitors", Formats.number(who.uniqueVisitors()))
  @endif
  @if(!report.address().isWhole() && report.days().length() > 1)
    @template.tile("average", "Visits a day", Formats.decimal(report.dailyAverage()))
    !{var busiest = report.visits().busiest(report.days());}
    @if(busiest.isPresent())
      @template.tile(id = "busiest", label = "Busiest day", value = Formats.number(busiest.get().getValue()), note = @`
        <dd class="hint note">${Formats.date(busiest.get().getKey())}</dd>
      `)
    @endif
  @endif
  @if(summary != null)
    @template.tile("active", "Unexpired links", Formats.number(summary.activeLinks()))
    @template.tile("links", "Links ever made", Formats.number(summary.links()))
  @elseif(report.knowsBots())
    @template.tile("bots", "Bots, counted apart", Formats.number(who.bots()))
  @endif
</dl>
