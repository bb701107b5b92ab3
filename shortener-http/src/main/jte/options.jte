@import dev.shortener.link.RedirectKind
@import java.time.Duration
@param PageFrame frame
@param Form form
@param boolean hasPassword = false
!{var formats = frame.formats();}
@template.field(form = form, name = "title", label = "Title", hint = "For you. Visitors do not see it.")
@template.field(form = form, name = "tags", label = "Tags", hint = "With commas between them.")
@template.field(form = form, name = "maxVisits", label = "Visit limit", type = "number", hint = "The link ends after this many visits.")
@template.field(form = form, name = "startsAt", label = "Starts (" + formats.zoneName() + ")", type = "datetime-local",
    hint = "It is now " + formats.time(frame.now()) + ".")
@template.field(form = form, name = "expiresAt", label = "Expires (" + formats.zoneName() + ")", type = "datetime-local", extra = @`
  <div class="row scripted" role="group" aria-label="Set the expiry">
    <button type="button" class="chip" data-fill="expiresAt" value="${formats.input(frame.now().plus(Duration.ofDays(1)))}">In a day</button>
    <button type="button" class="chip" data-fill="expiresAt" value="${formats.input(frame.now().plus(Duration.ofDays(7)))}">In a week</button>
    <button type="button" class="chip" data-fill="expiresAt" value="${formats.input(frame.now().plus(Duration.ofDays(30)))}">In 30 days</button>
    <button type="button" class="chip" data-fill="expiresAt" value="">Never</button>
  </div>
`)
@template.field(form = form, name = "password", label = hasPassword ? "New password" : "Password", type = "password", autocomplete = "new-password",
    hint = hasPassword ? "Leave it empty to keep the present one." : "Visitors must type it to get through.")
<div class="field">
  <label for="redirect">Redirect</label>
  <select id="redirect" name="redirect">
    <option value="">This service's default</option>
    @for(RedirectKind kind : RedirectKind.values())
      <option value="${kind}" selected="${kind.name().equals(form.get("redirect"))}">${Labels.of(kind)}</option>
    @endfor
  </select>
  @if(form.error("redirect") != null)<p class="error" id="redirect-note">${form.error("redirect")}</p>@endif
</div>
@template.check(form, "keepStats", "Keep statistics after expiry", "The link also keeps its code, and can be revived. Otherwise both are erased then.")
@template.check(form, "forwardQuery", "Forward the query", "Passes ?utm_source=… and the like to the target.")
@if(hasPassword)
  @template.check(form, "removePassword", "Remove the password", "Anyone with the link gets through.")
@endif
