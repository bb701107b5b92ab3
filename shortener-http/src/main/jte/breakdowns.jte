@param PageReport report
@if(report.who().visitors() > 0)
  <div class="row spread divider">
    <h2>Who came</h2>
    @if(report.detailSince() != null)<p class="hint">Choose a bar to see only its visits</p>@endif
  </div>
  <div class="breakdowns">
    @for(Breakdown breakdown : Breakdown.shownFor(report.address(), report.who()))
      @template.breakdown(report, breakdown)
    @endfor
  </div>
@endif
