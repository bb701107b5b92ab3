@import dev.shortener.stats.Interval
@param PageFrame frame
@param Chart chart
@param long everVisited
!{var urls = frame.urls(); var range = chart.range();}
<section class="card stack" id="over-time">
  @if(everVisited == 0)
    <h2>Visits over time</h2>
    @template.empty(icon = Icon.CHART, title = "No visits yet", detail = "Each visit shows here the moment it happens, with its browser, device, referrer and country.")
  @else
    <div class="row spread">
      <div>
        <h2>Visits over time</h2>
        <p class="hint" id="chart-summary">${chart.summary()}</p>
      </div>
      <nav class="switch" aria-label="Width of a bar">
        @for(Interval by : Interval.values())
          <a href="${chart.url(range.per(by))}" aria-current="${by == range.by() ? "true" : null}">${Labels.of(by)}</a>
        @endfor
      </nav>
    </div>
    @template.alert(chart.refusal())
    @if(chart.lacksOldHours())
      <p class="banner">@template.icon(Icon.CLOCK)<span>Hours are kept for the last 48 hours only. <a href="${chart.url(range.per(Interval.DAY))}">See these dates by day</a>.</span></p>
    @endif
    @if(chart.undated() > 0)
      <p class="banner" id="undated">@template.icon(Icon.CLOCK)<span>No period includes the ${Formats.count(chart.undated(), "imported visit")} with no date. The total at the top does.</span></p>
    @endif
    @if(chart.total() > 0)
      <link rel="stylesheet" href="${urls.asset("uplot.css")}">
      <script defer src="${urls.asset("uplot.js")}"></script>
      <script type="module" src="${urls.asset("chart.js")}"></script>
      <div class="chart scripted" id="chart" role="img" aria-label="Bar chart: ${chart.summary()}. The table below has its numbers."></div>
    @elseif(chart.undated() >= everVisited)
      @template.empty(icon = Icon.CHART, title = "No visits since the import", detail = "Each new visit shows here the moment it happens.")
    @elseif(!chart.bars().isEmpty())
      @template.empty(icon = Icon.CHART, title = "No visits in this period", detail = "Try other dates, or look by month.")
    @endif
    <form class="row range" action="${chart.place().path()}#over-time">
      @for(var parameter : chart.place().query().entrySet())
        <input type="hidden" name="${parameter.getKey()}" value="${parameter.getValue()}">
      @endfor
      <input type="hidden" name="by" value="${range.byName()}">
      <label>From <input type="date" name="from" value="${chart.firstDay()}"></label>
      <label>To <input type="date" name="to" value="${chart.lastDay(frame.today())}"></label>
      <div class="row">
        <button class="button small">Show</button>
        <a class="button small" href="${chart.url(ChartRange.lastMonth(frame.today()))}">Last month</a>
        @if(range.hasDates())
          <a class="button small" href="${chart.url(ChartRange.latest(range.by()))}">Latest</a>
        @endif
      </div>
    </form>
    @if(chart.total() > 0)
      <details>
        <summary>Show as a table</summary>
        <div class="scroll" tabindex="0" role="region" aria-label="Visits over time, as a table">
          <table id="views">
            <thead><tr><th scope="col">${Labels.of(range.by())}</th><th scope="col" class="number">Visits</th></tr></thead>
            <tbody>
              @for(var bar : chart.bars())
                <tr data-tick="${bar.tick()}" data-count="${bar.count()}"><th scope="row">${bar.name()}</th><td class="number">${Formats.number(bar.count())}</td></tr>
              @endfor
            </tbody>
          </table>
        </div>
      </details>
    @endif
  @endif
</section>
