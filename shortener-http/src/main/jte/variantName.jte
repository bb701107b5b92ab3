@import dev.shortener.stats.Facet
@param String name
@param PageReport report
!{String narrowed = report == null ? null : report.narrowedTo(Facet.VARIANT, name);}
@if(narrowed == null)
  <bdi class="name wrap">${name}</bdi>
@else
  <a class="name wrap" href="${narrowed}" title="Show only these visits"><bdi>${name}</bdi></a>
@endif
