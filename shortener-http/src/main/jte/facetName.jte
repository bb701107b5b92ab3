@import dev.shortener.http.text.CountryNames
@import dev.shortener.stats.Facet
@import java.util.Locale
@param Facet facet
@param String name
@if(facet == Facet.COUNTRY)
  !{String code = name.length() == 2 ? name.toUpperCase(Locale.ROOT) : name; String flag = Labels.flag(code);}
  <span class="named"><span class="flag" aria-hidden="true">@if(flag.isEmpty())@template.icon(Icon.GLOBE)@else${flag}@endif</span><bdi class="wrap">${CountryNames.of(code)}</bdi></span>
@else
  <bdi class="wrap">${name}</bdi>
@endif
