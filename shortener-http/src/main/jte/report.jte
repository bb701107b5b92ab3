@param ImportRuns.Run run
!{var report = run.report(); long good = report.imported() + report.unchanged(); long bad = report.problemCount(); boolean flawed = bad > 0 || good == 0;}
<p class="banner ${bad > 0 && good == 0 ? "bad" : flawed ? "warn" : report.dryRun() ? "" : "good"}" role="status">
  @template.icon(flawed ? Icon.ALERT : Icon.CHECK)<span>${ImportRuns.summary(run)}</span>
</p>
<dl class="tiles">
  @template.tile("imported", report.dryRun() ? "Would be imported" : "Imported", Formats.number(report.imported()))
  @template.tile("unchanged", "Here already", Formats.number(report.unchanged()))
  @template.tile("refused", "With a problem", Formats.number(report.problemCount()))
</dl>
@for(String note : report.notes())
  <p class="banner">@template.icon(Icon.ALERT)<span>${note}</span></p>
@endfor
@if(report.problemCount() > 0)
  <section class="card stack">
    <h2>${report.problemCount() > report.problems().size() ? "The first " + Formats.count(report.problems().size(), "problem") : "Problems"}</h2>
    <div class="scroll" tabindex="0" role="region" aria-label="Problems">
      <table id="problems">
        <thead><tr><th scope="col">Line</th><th scope="col">What is wrong</th></tr></thead>
        <tbody>
          @for(var problem : report.problems())
            <tr><th scope="row">${problem.line()}</th><td class="wrap">${problem.detail()}</td></tr>
          @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
