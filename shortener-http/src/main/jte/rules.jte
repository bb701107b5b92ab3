@import dev.shortener.code.Code
@import java.util.Optional
@param PageFrame frame
@param Form form
@param Code code
@param Optional<OpenLink> open
@param Optional<Landing> landing
@param boolean knowsCountries
@if(open.isEmpty())
  @template.layout(frame = frame, title = "Rules of " + Labels.of(code), content = @`
    <h1 class="wrap">Rules of <bdi>${Labels.of(code)}</bdi></h1>
    @template.rulesForm(frame, form, code, open.map(OpenLink::link), landing, knowsCountries)
  `)
@else
  @template.linkLayout(frame = frame, open = open.get(), tab = "rules", content = @`
    @template.rulesForm(frame, form, code, open.map(OpenLink::link), landing, knowsCountries)
  `)
@endif
