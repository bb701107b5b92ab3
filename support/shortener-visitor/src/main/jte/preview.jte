@import dev.shortener.link.LinkInfo
@import dev.shortener.link.Target
@import java.time.ZoneId
@import java.time.format.DateTimeFormatter
@import java.util.Locale
@param String basePath
@param LinkInfo info
@param String shortUrl
@param ZoneId zone
@param String reportUrl
!{var day = DateTimeFormatter.ofPattern("d MMM uuuu", Locale.US).withZone(zone);}
!{var minute = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm", Locale.US).withZone(zone);}
<%-- URLs are shown in ASCII, in which no host can pass for another, and never as links that would skip the count. --%>
@template.plain(basePath = basePath, reportUrl = reportUrl, emblem = Emblem.SEARCH, title = "Where this link leads", content = @`
  <p class="muted">${shortUrl.replaceFirst("^https?://", "")}</p>
  @if(info.target() == null)
    <p>This link does not show its target in advance. It may ask for a password or a click first, work only a few times, or not be active.</p>
  @else
    @if(info.varies())
      <p>That depends on who opens it, and when. It has these addresses, and may have others that it does not show:</p>
    @endif
    <p class="address" id="target">${info.target().toAscii()}</p>
    @for(Target other : info.otherTargets())
      <p class="address">${other.toAscii()}</p>
    @endfor
  @endif
  <p class="hint">
    Made on ${day.format(info.created())}.
    @if(info.expire() != null)Works until ${minute.format(info.expire())} ${zone.getId().equals("Z") ? "UTC" : zone.getId()}.@endif
  </p>
  <a class="button primary" href="${shortUrl}" rel="nofollow">Open the link</a>
`)
