@import java.util.List
@param List<Outcome> outcomes
@param PageReport report = null
<ol class="list">
  @for(Outcome outcome : outcomes)
    <li>
      <div class="main">
        @template.variantName(outcome.name(), report)
        <p class="hint wrap">${outcome.who()}</p>
        <p class="target">@template.icon(Icon.LEADS_TO)<span class="unseen">Leads to</span><span class="wrap">${outcome.url()}</span></p>
      </div>
      @if(report != null)@template.visitCount(report.who().variants().getOrDefault(outcome.name(), 0L))@endif
    </li>
  @endfor
  @if(report != null)
    @for(var former : Outcome.former(outcomes, report.who()).entrySet())
      <li>
        <div class="main">
          @template.variantName(former.getKey(), report)
          <p class="hint">${Outcome.isUnrecorded(former.getKey()) ? "Counted without the place that they went to" : "From earlier settings"}</p>
        </div>
        @template.visitCount(former.getValue())
      </li>
    @endfor
  @endif
</ol>
