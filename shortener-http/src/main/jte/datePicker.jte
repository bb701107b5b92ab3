@param PageReport report
!{var address = report.address(); boolean dated = address.query().hasDates();}
<details class="menu" id="dates">
  <summary class="button">
    @template.icon(Icon.CALENDAR)
    <span>${address.preset() != null ? address.preset().label() : dated ? "Own dates" : "All time"}</span>
    @template.icon(Icon.CHEVRON)
  </summary>
  <div class="card">
    <nav class="presets" aria-label="Period">
      @for(DatePreset preset : DatePreset.values())
        <a href="${address.during(preset).url()}" aria-current="${preset == address.preset() ? "true" : null}">${preset.label()}</a>
      @endfor
      <a href="${address.allTime().url()}" aria-current="${dated ? null : "true"}">All time</a>
    </nav>
    <form class="range" action="${address.path()}">
      @for(var parameter : address.allTime().parameters().entrySet())
        <input type="hidden" name="${parameter.getKey()}" value="${parameter.getValue()}">
      @endfor
      <div class="field"><label for="from">From</label><input type="date" id="from" name="from" value="${report.days().first().toString()}" max="9999-12-31"></div>
      <div class="field"><label for="to">To</label><input type="date" id="to" name="to" value="${report.days().last().toString()}" max="9999-12-31"></div>
      <button class="button small primary">Show these dates</button>
    </form>
  </div>
</details>
