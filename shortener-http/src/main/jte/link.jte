@import java.util.List
@param PageFrame frame
@param OpenLink open
@param PageReport report
@template.linkLayout(frame = frame, open = open, tab = "statistics", content = @`
  @template.reportControls(report, List.of())
  @template.reportTiles(report = report)
  @template.chart(report)
  !{var outcomes = Outcome.all(open.link().values(), frame.formats());}
  @if(Outcome.vary(outcomes, report.who()))
    <section class="card stack" id="variants">
      <div class="row spread">
        <h2>Where visitors go</h2>
        @template.sheetLink(report.address().sheetUrl(ReportTable.VARIANTS), "Where visitors go")
      </div>
      @template.outcomes(outcomes, report)
    </section>
  @endif
  @template.breakdowns(report)
`)
