@import dev.shortener.stats.Subject
@import dev.shortener.stats.TopLinks
@param PageReport report
@param TopLinks top
!{var address = report.address();}
@if(report.who().visitors() > 0 && (address.isFiltered() || !top.places().isEmpty() || !top.complete()))
  <section class="card stack" id="most-viewed">
    <div class="row spread">
      <h2>Top links</h2>
      @if(!top.places().isEmpty())@template.sheetLink(address.sheetUrl(ReportTable.TOP_LINKS), "Top links")@endif
    </div>
    @if(address.isFiltered())
      @template.empty(icon = Icon.LINK, title = "Top links cannot be filtered", detail = "Links are ranked by all of their visits in a period.", action = @`
        <a class="button small" href="${address.unfiltered().url()}#most-viewed">See them without filters</a>
      `)
    @else
      <ol class="list">
        @for(var place : top.places())
          @template.linkRow(address.frame(), place.link(), address.about(Subject.link(place.link().code())).url(), place.visitors(), true)
        @endfor
      </ol>
    @endif
    @if(!top.complete())
      <p class="banner" id="incomplete">@template.icon(Icon.ALERT)<span>Not every link could be searched, so one with few visits overall may be missing.</span></p>
    @endif
  </section>
@endif
