@import dev.shortener.domain.Domain
@import dev.shortener.link.LinkPage
@import java.util.List
@param PageFrame frame
@param Form form
@param LinkPage page
@param List<Domain> domains
!{var urls = frame.urls(); String q = form.get("q"); String tag = form.get("tag"); String domain = form.get("domain");}
@template.layout(frame = frame, title = "Links", section = Section.LINKS, content = @`
  @template.title(frame, "Links", frame.opens(Section.TAGS) ? "Every link, newest first." : "The links made with your key, newest first.")
  <form class="joined search" role="search" action="${urls.of(Section.LINKS)}">
    <input type="search" id="q" name="q" value="${q}" pattern="[\s\S]{0,500}" title="Up to 500 characters" aria-label="Search links" placeholder="Code, title, target or tag">
    @if(form.has("tag"))<input type="hidden" name="tag" value="${tag}">@endif
    @if(!domains.isEmpty())
      <select id="domain" name="domain" aria-label="Domain">
        <option value="">All domains</option>
        @for(Domain each : domains)
          <option value="${each.name()}" selected="${each.name().equals(domain)}">${each.name()}</option>
        @endfor
      </select>
    @endif
    <button class="button">@template.icon(Icon.SEARCH)Search</button>
  </form>
  @if(form.has("tag"))
    <p class="row hint">Tagged <bdi class="tag">${tag}</bdi> <a href="${urls.page("links", "q", q, "domain", domain)}">Show any tag</a></p>
  @endif
  <section class="card" id="results" aria-label="Results">
    @if(!page.links().isEmpty())
      @template.linkList(frame = frame, links = page.links())
    @elseif(page.next() != null)
      @template.empty(icon = Icon.SEARCH, title = "Nothing so far", detail = "There are older links that have not been searched yet.")
    @elseif(form.has("cursor"))
      @template.empty(icon = Icon.CHECK, title = "That was all", detail = "There are no older links to show.")
    @elseif(form.has("q") || form.has("tag") || form.has("domain"))
      @template.empty(icon = Icon.SEARCH, title = "No link matches", detail = "The search looks in codes, titles, targets and tags.", action = @`
        <a class="button" href="${urls.of(Section.LINKS)}">Show all links</a>
      `)
    @else
      @template.noLinks(frame)
    @endif
  </section>
  <div class="row">
    @if(form.has("cursor") || page.next() != null)
      <nav class="row" aria-label="Pages">
        @if(form.has("cursor"))<a class="button" href="${urls.page("links", "q", q, "domain", domain, "tag", tag)}">Back to the newest</a>@endif
        @if(page.next() != null)<a class="button" rel="next" href="${urls.page("links", "q", q, "domain", domain, "tag", tag, "cursor", page.next())}">Older links</a>@endif
      </nav>
    @endif
    @if(!page.links().isEmpty())
      <a class="button" id="sheet" href="${urls.page("links/csv", "q", q, "domain", domain, "tag", tag)}">@template.icon(Icon.DOWNLOAD)Download ${form.has("q") || form.has("tag") || form.has("domain") ? "all that match" : "all"} as CSV</a>
    @endif
  </div>
`)
