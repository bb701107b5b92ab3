@import dev.shortener.domain.Domain
@import java.util.List
@import java.util.function.UnaryOperator
@param List<Domain> domains
@param String chosen
@param UnaryOperator<String> urlFor
@if(!domains.isEmpty() || chosen != null)
  <details class="menu" id="domain-menu">
    <summary class="button">@template.icon(Icon.GLOBE)<span class="clip">${chosen == null ? "All domains" : chosen}</span>@template.icon(Icon.CHEVRON)</summary>
    <nav class="card" aria-label="Domain">
      <a href="${urlFor.apply(null)}" aria-current="${chosen == null ? "true" : null}">All domains</a>
      @for(Domain domain : domains)
        <a class="wrap" href="${urlFor.apply(domain.name())}" aria-current="${domain.name().equals(chosen) ? "true" : null}">${domain.name()}</a>
      @endfor
    </nav>
  </details>
@endif
