@import dev.shortener.stats.Facet
@import java.util.List
@param PageReport report
@param Facet facet
@param List<BreakdownBar> shares
<ol class="bars">
  @for(BreakdownBar share : shares)
    !{String narrowed = report.narrowedTo(facet, share.name());}
    <li>
      @if(narrowed == null)
        @template.facetName(facet, share.name())
      @else
        <a href="${narrowed}" title="Show only these visits">@template.facetName(facet, share.name())</a>
      @endif
      <b>${Formats.number(share.count())}</b>
      <span class="muted">${share.label()}</span>
      <svg aria-hidden="true"><rect width="${share.percent()}%" height="100%" rx="3"></rect></svg>
    </li>
  @endfor
</ol>
