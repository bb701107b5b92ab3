@import java.util.List
@param String title
@param List<BreakdownBar> shares
!{int shown = Math.min(shares.size(), 6);}
<section class="card stack">
  <h2>${title}</h2>
  @template.bars(shares.subList(0, shown))
  @if(shares.size() > shown)
    <details>
      <summary>${shares.size() - shown} more</summary>
      @template.bars(shares.subList(shown, shares.size()))
    </details>
  @endif
</section>
