@import dev.shortener.stats.Breakdowns
@import java.util.List
@param List<Outcome> outcomes
@param Breakdowns who = null
<ol class="list">
  @for(Outcome outcome : outcomes)
    <li>
      <div class="main">
        <bdi class="name wrap">${outcome.name()}</bdi>
        <p class="hint wrap">${outcome.who()}</p>
        <p class="target">@template.icon(Icon.LEADS_TO)<span class="unseen">Leads to</span><span class="wrap">${outcome.url()}</span></p>
      </div>
      @if(who != null)@template.visitCount(who.variants().getOrDefault(outcome.name(), 0L))@endif
    </li>
  @endfor
  @if(who != null)
    @for(var former : Outcome.former(outcomes, who).entrySet())
      <li>
        <div class="main"><bdi class="name wrap">${former.getKey()}</bdi><p class="hint">From earlier settings</p></div>
        @template.visitCount(former.getValue())
      </li>
    @endfor
  @endif
</ol>
