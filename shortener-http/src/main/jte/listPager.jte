@param ListPage page
!{var address = page.address(); boolean unfinished = page.isUnfinished();}
<%-- An unfinished page has no link onward here. search.js puts in the one of the page that finishes it. --%>
<div class="row spread" id="pager">
  <nav class="row" aria-label="Pages">
    <span id="prev">
      @if(page.previous() != null && !(unfinished && address.goesBack()))
        <a class="button" rel="prev" href="${page.previous().url()}">@template.icon(Icon.PREVIOUS)Previous</a>
      @endif
    </span>
    <span id="next">
      @if(page.next() != null && !(unfinished && !address.goesBack()))
        <a class="button" rel="next" href="${page.next().url()}">Next@template.icon(Icon.NEXT)</a>
      @endif
    </span>
    @if(!address.isFirstPage() && (page.previous() != null || !address.goesBack()))
      <a class="hint" href="${address.firstPage().url()}">First page</a>
    @endif
  </nav>
  <div class="row of-results">
    <nav class="switch" aria-label="Links on a page">
      @for(int size : ListAddress.SIZES)
        <a href="${address.with(ListAddress.LIMIT, size == ListAddress.SIZES.get(0) ? "" : Integer.toString(size)).url()}" aria-current="${size == address.size() ? "true" : null}">${size} a page</a>
      @endfor
    </nav>
    <a class="button" id="sheet" href="${address.sheetUrl()}">@template.icon(Icon.DOWNLOAD)Download ${address.isNarrowed() ? "all that match" : "all"} as CSV</a>
  </div>
</div>
