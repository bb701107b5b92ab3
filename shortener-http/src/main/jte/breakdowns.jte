@import dev.shortener.stats.Breakdowns
@param Breakdowns who
@if(who.visitors() > 0)
  <div class="row spread divider"><h2>Who came</h2><p class="hint">All visits, whatever the dates above</p></div>
  <div class="breakdowns">
    @template.breakdown("Referrers", BreakdownBar.of(who.referrers(), name -> name))
    @template.breakdown("Countries", BreakdownBar.of(who.countries(), Labels::country))
    @template.breakdown("Browsers", BreakdownBar.of(who.browsers(), name -> name))
    @template.breakdown("Systems", BreakdownBar.of(who.systems(), name -> name))
    @template.breakdown("Devices", BreakdownBar.of(who.devices(), name -> name))
  </div>
@endif
