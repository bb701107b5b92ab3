@import dev.shortener.stats.Interval
@param PageReport report
!{var address = report.address(); var urls = address.frame().urls(); var chart = report.chart();}
<section class="card stack" id="over-time">
  @if(address.isWhole() && report.who().visitors() == 0)
    <h2>Visits over time</h2>
    @template.empty(icon = Icon.CHART, title = "No visits yet", detail = "Each visit shows here the moment it happens, with its browser, device, referrer and country.")
  @else
    <div class="row spread">
      <div>
        <h2>Visits over time</h2>
        <p class="hint" id="chart-summary">${chart.summary()}</p>
      </div>
      <div class="row chart-tools">
        <nav class="switch" aria-label="Width of a bar">
          @for(Interval by : Interval.values())
            @if(by != Interval.HOUR || !address.isFiltered())
              <a href="${address.per(by).url()}#over-time" aria-current="${by == chart.by() ? "true" : null}">${Labels.of(by)}</a>
            @endif
          @endfor
        </nav>
        @if(chart.total() > 0)@template.sheetLink(address.sheetUrl(ReportTable.VIEWS), "Visits over time")@endif
      </div>
    </div>
    @if(address.isFiltered() && (address.by() == Interval.HOUR || (report.days().length() == 1 && address.query().hasDates())))
      <p class="banner">@template.icon(Icon.CLOCK)<span>Hours cannot be filtered, so the chart shows whole days.</span></p>
    @endif
    @if(chart.lacksOldHours())
      <p class="banner">@template.icon(Icon.CLOCK)<span>Hours are kept for the last 48 hours only. <a href="${address.per(Interval.DAY).url()}#over-time">See these dates by day</a>.</span></p>
    @endif
    @if(report.undated() > 0)
      <p class="banner" id="undated">@template.icon(Icon.CLOCK)<span>No period includes the ${Formats.count(report.undated(), "imported visit")} with no date. The total for all time does.</span></p>
    @endif
    @if(chart.total() > 0)
      <link rel="stylesheet" href="${urls.asset("uplot.css")}">
      <script defer src="${urls.asset("uplot.js")}"></script>
      <script type="module" src="${urls.asset("chart.js")}"></script>
      <div class="chart scripted" id="chart" role="img" aria-label="Bar chart: ${chart.summary()}. The table below has its numbers."></div>
      <details>
        <summary>Show as a table</summary>
        <div class="scroll" tabindex="0" role="region" aria-label="Visits over time, as a table">
          <table id="views">
            <thead><tr><th scope="col">${Labels.of(chart.by())}</th><th scope="col" class="number">Visits</th></tr></thead>
            <tbody>
              @for(var bar : chart.bars())
                !{String narrowed = bar.count() == 0 ? null : chart.narrowedTo(bar);}
                <tr data-tick="${bar.tick()}" data-count="${bar.count()}"><th scope="row">@if(narrowed == null)${bar.name()}@else<a href="${narrowed}">${bar.name()}</a>@endif</th><td class="number">${Formats.number(bar.count())}</td></tr>
              @endfor
            </tbody>
          </table>
        </div>
      </details>
    @elseif(!address.query().hasDates() && report.undated() > 0 && report.undated() >= report.who().visitors())
      @template.empty(icon = Icon.CHART, title = "No visits since the import", detail = "Each new visit shows here the moment it happens.")
    @elseif(address.isFiltered())
      @template.empty(icon = Icon.CHART, title = "No visits match", detail = "Remove a filter, or try other dates.")
    @elseif(!chart.bars().isEmpty())
      @template.empty(icon = Icon.CHART, title = "No visits in this period", detail = chart.by() == Interval.HOUR ? "Try other dates, or look by day." : "Try other dates.")
    @endif
  @endif
</section>
