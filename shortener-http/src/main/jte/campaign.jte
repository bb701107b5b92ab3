@import dev.shortener.domain.Domain
@import java.util.List
@param PageFrame frame
@param Form form
@param List<Domain> domains
!{var urls = frame.urls();}
@template.layout(frame = frame, title = "UTM builder", section = Section.LINKS, content = @`
  <div class="narrow stack">
    <div class="heading"><h1>UTM builder</h1><p class="muted">One short link for each channel, with the UTM parameters that your analytics reads.</p></div>
    @template.post(frame = frame, form = form, action = urls.page("campaign"), look = "card stack", content = @`
      <div class="fields">
        @template.field(form = form, name = "url", label = "Long URL", required = true, whole = true, hint = "The page that every link leads to.")
        @template.field(form = form, name = "campaign", label = "Campaign", required = true, tags = "one", hint = "utm_campaign, such as spring-sale. It is also the links' tag.")
        @template.field(form = form, name = "code", label = "Start of the codes", hint = "Optional. spring gives /spring-facebook.")
        @template.field(form = form, name = "content", label = "Content", hint = "Optional. utm_content tells two ads apart.")
        @template.field(form = form, name = "term", label = "Term", hint = "Optional. utm_term is a paid keyword.")
        @template.domainPicker(form, domains)
      </div>
      <div class="stack channels actions" role="group" aria-labelledby="channels">
        <div class="channel"><h2 id="channels">Channels</h2><span class="hint" aria-hidden="true">Source (utm_source)</span><span class="hint" aria-hidden="true">Medium (utm_medium)</span></div>
        @for(Channel channel : Channel.ALL)
          @template.channel(form, channel)
        @endfor
      </div>
      <div class="row actions"><button class="button primary">Make the links</button></div>
    `)
  </div>
`)
