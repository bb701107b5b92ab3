@import dev.shortener.http.api.LinkParameter
@import java.util.List
@param Form query
@param ListAddress address
@param ListChoices choices
!{var filters = address.filters();}
<form class="search" id="search" role="search" action="${address.urls().of(Section.LINKS)}">
  <div class="joined">
    <input type="search" id="q" name="q" value="${query.get("q")}" pattern="[\s\S]{0,500}" title="Up to 500 characters" aria-label="${Labels.of(LinkParameter.Q)}" placeholder="Code, title, target or tag">
    <button class="button">@template.icon(Icon.SEARCH)Search</button>
  </div>
  @for(String name : List.of(ListAddress.SORT, ListAddress.LIMIT))
    @if(query.has(name))<input type="hidden" name="${name}" value="${query.get(name)}">@endif
  @endfor
  <details id="filters" open="${!query.isValid()}">
    <summary class="button">@template.icon(Icon.FILTER)Filters</summary>
    <div class="card fields">
      @for(LinkParameter filter : ListAddress.FILTERS)
        !{String name = filter.key(); String label = Labels.of(filter);}
        @if(filter == LinkParameter.TAG || filter == LinkParameter.HOST)
          @template.field(form = query, name = name, label = label, tags = filter == LinkParameter.TAG ? "one" : null)
        @elseif(filter == LinkParameter.FROM || filter == LinkParameter.TO)
          @template.field(form = query, name = name, label = label, type = "date")
        @elseif(!choices.of(filter).isEmpty())
          @template.select(form = query, name = name, label = label, options = @`
            <option value="">Any</option>
            @for(var choice : choices.of(filter).entrySet())
              <option value="${choice.getKey()}" selected="${choice.getKey().equals(query.get(name))}">${choice.getValue()}</option>
            @endfor
          `)
        @endif
      @endfor
      <button class="button primary">Apply filters</button>
    </div>
  </details>
</form>
@if(!filters.isEmpty() && query.isValid())
  <section class="row" id="applied" aria-label="Filters in use">
    @for(LinkParameter filter : filters)
      <a class="filter" href="${address.with(filter.key(), "").url()}" title="Remove this filter">
        <span class="unseen">Remove the filter</span>
        <span class="muted">${Labels.of(filter)}</span>
        <bdi class="clip">${choices.words(filter, query.get(filter.key()))}</bdi>
        @template.icon(Icon.CROSS)
      </a>
    @endfor
    @if(filters.size() > 1)<a class="hint" href="${address.withoutFilters().url()}">Remove all filters</a>@endif
  </section>
@endif
