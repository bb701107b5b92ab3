@import dev.shortener.access.ApiKey
@import dev.shortener.access.Role
@import java.util.List
@import java.util.Optional
@param PageFrame frame
@param Optional<List<ApiKey>> keys
@param Form form
@param String secret
!{var urls = frame.urls();}
@template.layout(frame = frame, title = "API keys", section = Section.KEYS, content = @`
  <div class="heading"><h1>API keys</h1><p class="muted">A key opens the API, and signs its holder in here.</p></div>
  @if(!secret.isEmpty())
    <section class="card field">
      <label for="new-key">Your new key</label>
      <div class="joined">
        <input id="new-key" readonly autofocus value="${secret}" aria-describedby="new-key-note">
        @template.copy(text = secret, look = "primary")
      </div>
      <p class="hint" id="new-key-note">Copy it now. Only its hash is stored, so it is shown this once.</p>
    </section>
  @endif
  <div class="stack aside-layout">
    <section class="card" aria-label="Keys">
      @if(keys.isEmpty())
        <p class="muted">The keys cannot be listed right now.</p>
      @elseif(keys.get().isEmpty())
        @template.empty(icon = Icon.KEY, title = "No keys yet", detail = "Give each person and program a key of their own, so that you can revoke one and leave the rest.")
      @else
        <ul class="list">
          @for(ApiKey key : keys.get())
            <li>
              <div class="main">
                <div class="row">
                  <bdi class="name clip">${key.name()}</bdi>
                  <span class="badge">${Labels.of(key.role())}</span>
                  @if(key.id().equals(frame.key().id()))<span class="badge good">You</span>@endif
                </div>
                <p class="hint"><code>${key.id()}</code> · made ${frame.formats().date(key.created())}</p>
              </div>
              <a class="button small danger" href="${urls.page("keys/revoke", "id", key.id())}" aria-label="Revoke ${key.name()}">Revoke…</a>
            </li>
          @endfor
        </ul>
      @endif
    </section>
    @template.post(frame = frame, form = form, action = urls.of(Section.KEYS), look = "card stack", content = @`
      <h2>Make a key</h2>
      @template.field(form = form, name = "name", label = "Name", required = true, hint = "Links' histories show it.")
      <div class="stack" role="radiogroup" aria-label="Role">
        @for(Role role : Role.values())
          <div class="check">
            <input type="radio" id="role-${role}" name="role" value="${role}" checked="${role.name().equals(form.get("role"))}" aria-describedby="role-${role}-note">
            <label for="role-${role}">${Labels.of(role)}</label>
            <p class="hint" id="role-${role}-note">${Labels.rights(role)}</p>
          </div>
        @endfor
      </div>
      <button class="button primary">Make the key</button>
    `)
  </div>
`)
