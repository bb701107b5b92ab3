@param PageFrame frame
@param Form form
@param String name
!{var urls = frame.urls();}
@template.layout(frame = frame, title = "Edit " + name, section = Section.DOMAINS, content = @`
  <div class="narrow stack">
    <h1 class="wrap">Edit <bdi>${name}</bdi></h1>
    @template.post(frame = frame, form = form, action = urls.page("domains/edit", "domain", name), look = "card stack", content = @`
      @for(String field : DomainForm.FIELDS)
        <input type="hidden" name="${DomainForm.WAS + field}" value="${form.get(DomainForm.WAS + field)}">
      @endfor
      @template.domainFields(form, "Only http or https can change, since its short URLs may be in use.")
      <div class="row actions">
        <button class="button primary">Save changes</button>
        <a class="button" href="${urls.of(Section.DOMAINS)}">Cancel</a>
      </div>
    `)
  </div>
`)
