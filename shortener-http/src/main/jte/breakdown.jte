@import dev.shortener.http.text.EnumNames
@param PageReport report
@param Breakdown breakdown
!{var shares = breakdown.bars(); int shown = Math.min(shares.size(), 6);}
<section class="card stack" id="${EnumNames.of(breakdown.table())}">
  <div class="row spread">
    <h2>${breakdown.title()}</h2>
    @template.sheetLink(report.address().sheetUrl(breakdown.table()), breakdown.title())
  </div>
  @template.bars(report, breakdown.facet(), shares.subList(0, shown))
  @if(shares.size() > shown)
    <details>
      <summary>${shares.size() - shown} more</summary>
      @template.bars(report, breakdown.facet(), shares.subList(shown, shares.size()))
    </details>
  @endif
</section>
