@param Form form
@param String baseUrlHint
@template.field(form = form, name = DomainForm.BASE_URL, label = "Base URL", required = true, hint = baseUrlHint)
@template.field(form = form, name = DomainForm.ROOT, label = "Root redirect", hint = "Optional. Where the bare domain leads, such as the brand's site.")
@template.field(form = form, name = DomainForm.NOT_FOUND, label = "Not-found redirect", hint = "Optional. Where an unknown code leads, in place of an error page.")
