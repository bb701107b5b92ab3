@import dev.shortener.link.Link
@import java.util.function.Predicate
@param PageFrame frame
@param ListPage page
@param Predicate<Link> ticked
!{var address = page.address(); boolean allTicked = !page.links().isEmpty() && page.links().stream().allMatch(ticked);}
<section class="card" id="results" aria-label="Results">
  <div class="row spread list-head">
    <label class="row scripted"><input type="checkbox" id="select-all">Select all</label>
    <noscript><a href="${address.url(ListController.SELECT_ALL, allTicked ? "" : "all")}">${allTicked ? "Select none" : "Select all"}</a></noscript>
    <nav class="switch" aria-label="Order">
      <a href="${address.with(ListAddress.SORT, "").url()}" aria-current="${address.isByVisitors() ? null : "true"}">Newest</a>
      <a href="${address.with(ListAddress.SORT, ListAddress.BY_VISITORS).url()}" aria-current="${address.isByVisitors() ? "true" : null}">Most visited</a>
    </nav>
  </div>
  <ol class="list" id="rows">
    @for(Link link : page.links())
      @template.linkRow(frame = frame, link = link, url = frame.urls().link("link", link.code()), visits = link.visitors(), brief = false, checkbox = @`
        <label class="pick"><input type="checkbox" name="${LinkSelection.nameOf(link.code())}" value="${LinkSelection.valueOf(link)}" checked="${ticked.test(link)}" aria-label="Select ${Labels.of(link.code())}"></label>
      `)
    @endfor
  </ol>
  @if(page.isUnfinished())
    <p class="row hint" id="unfinished" role="status" data-rest="${page.restUrl()}" data-direction="${address.goesBack() ? "prev" : "next"}">
      <span class="looking">Still looking…</span>
      <span class="stopped">Not every link has been searched yet.</span>
      <a class="button small stopped" href="${page.onward().url()}">Keep searching</a>
    </p>
  @endif
  @if(page.links().isEmpty())
    <%-- While the search is unfinished, this waits for search.js to find that nothing more comes. --%>
    <div id="nothing" hidden="${page.isUnfinished()}">
      @if(!address.isFirstPage())
        @template.empty(icon = Icon.CHECK, title = "That was all", detail = "There are no more links in this direction.", action = @`
          <a class="button" href="${address.firstPage().url()}">Back to the start</a>
        `)
      @elseif(address.isNarrowed())
        @template.empty(icon = Icon.SEARCH, title = "No link matches",
            detail = address.filters().isEmpty() ? "The search looks in codes, titles, targets and tags." : "A link must pass every filter. Try removing one.", action = @`
          <a class="button" href="${frame.urls().of(Section.LINKS)}">Show all links</a>
        `)
      @else
        @template.noLinks(frame)
      @endif
    </div>
  @endif
</section>
