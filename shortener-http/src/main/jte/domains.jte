@import dev.shortener.domain.Domain
@import java.util.List
@param PageFrame frame
@param Form form
@param List<Domain> domains
!{var urls = frame.urls();}
@template.layout(frame = frame, title = "Domains", section = Section.DOMAINS, content = @`
  <div class="heading"><h1>Domains</h1><p class="muted">Each domain has codes of its own, so every brand can have its /sale.</p></div>
  <div class="stack aside-layout">
    <section class="card" aria-label="Domains">
      @if(domains.isEmpty())
        <p class="muted">The domains cannot be listed right now.</p>
      @endif
      <ul class="list wrapping">
        @for(Domain domain : domains)
          <li>
            <div class="main">
              <div class="row">
                <a class="name clip" href="${urls.page("links", "domain", domain.name())}">${domain.baseUrl()}</a>
                @if(domain.isDefault())<span class="badge">Default</span>@endif
              </div>
              @if(domain.isDefault())<p class="hint">Has these pages. The service's settings change it.</p>@endif
              @if(domain.rootUrl().isPresent())<p class="hint clip">Root: ${domain.rootUrl().get()}</p>@endif
              @if(domain.notFoundUrl().isPresent())<p class="hint clip">Not found: ${domain.notFoundUrl().get()}</p>@endif
            </div>
            @if(!domain.isDefault())
              <div class="row">
                <a class="button small" href="${urls.page("domains/edit", "domain", domain.name())}" aria-label="Edit ${domain.name()}">Edit</a>
                <a class="button small danger" href="${urls.page("domains/remove", "domain", domain.name())}" aria-label="Remove ${domain.name()}">Remove…</a>
              </div>
            @endif
          </li>
        @endfor
      </ul>
    </section>
    @template.post(frame = frame, form = form, action = urls.of(Section.DOMAINS), look = "card stack", content = @`
      <h2>Add a domain</h2>
      @template.domainFields(form, "What comes before the code, such as https://go.example.com. Its DNS must lead to this service.")
      <button class="button primary">Add the domain</button>
    `)
  </div>
`)
