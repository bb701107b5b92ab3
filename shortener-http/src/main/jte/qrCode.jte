@import dev.shortener.http.api.QrStyle
@import dev.shortener.link.Link
@import java.util.Optional
@param PageFrame frame
@param Form form
@param OpenLink open
@param Optional<QrStyle> style
!{var urls = frame.urls(); var code = open.code();}
@template.linkLayout(frame = frame, open = open, tab = "qr", content = @`
  <script type="module" src="${urls.asset("qr.js")}"></script>
  <div class="columns">
    <form class="card stack" id="qr-style" action="${urls.page("link/qr")}">
      <h2>Colours</h2>
      @for(var parameter : Urls.naming(code).entrySet())
        <input type="hidden" name="${parameter.getKey()}" value="${parameter.getValue()}">
      @endfor
      @template.field(form = form, name = "color", label = "Colour", type = "color", hint = "Scanners need it to be clearly darker than the background.")
      @template.field(form = form, name = "background", label = "Background", type = "color")
      @template.field(form = form, name = "margin", label = "Margin", type = "number", hint = "In the code's own squares. With fewer than 4, leave space around it in print.")
      <div class="row actions">
        <button class="button primary">Show</button>
        <a class="button" href="${urls.link("link/qr", code)}">Black on white</a>
      </div>
    </form>
    <section class="card poster" aria-label="The QR code">
      @if(open.link().state() == Link.State.EXPIRED)
        @template.empty(icon = Icon.CLOCK, title = "This link has expired", detail = "Give it a new expiry to get its QR code again.")
      @elseif(style.isEmpty())
        @template.empty(icon = Icon.ALERT, title = "No QR code to show", detail = "Correct the field that is marked.")
      @else
        <img id="styled-qr" src="${urls.qr(code, "svg", style.get())}" alt="QR code of the short link, in these colours" width="260" height="260">
        <div class="row">
          <a class="button" href="${urls.qr(code, "png", style.get())}" download="${Labels.fileName(code)}.png">@template.icon(Icon.DOWNLOAD)Download PNG</a>
          <a class="button" href="${urls.qr(code, "svg", style.get())}" download="${Labels.fileName(code)}.svg">@template.icon(Icon.DOWNLOAD)Download SVG</a>
        </div>
      @endif
    </section>
  </div>
`)
