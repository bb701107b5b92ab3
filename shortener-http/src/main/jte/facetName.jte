@import dev.shortener.stats.Facet
@import java.util.Locale
@param Facet facet
@param String name
@if(facet == Facet.COUNTRY)
  !{String code = name.length() == 2 ? name.toUpperCase(Locale.ROOT) : name;}
  <span class="named"><span class="flag" aria-hidden="true">${Labels.flag(code)}</span><bdi class="wrap">${Labels.country(code)}</bdi></span>
@else
  <bdi class="wrap">${name}</bdi>
@endif
