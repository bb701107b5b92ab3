@import gg.jte.Content
@param Form form
@param String name
@param String label
@param boolean whole = false
@param Content options
!{String error = form.error(name);}
<div class="field${whole ? " whole" : ""}">
  <label for="${name}">${label}</label>
  <select id="${name}" name="${name}" autofocus="${error != null}" aria-invalid="${error != null ? "true" : null}" aria-describedby="${error != null ? name + "-note" : null}">
    ${options}
  </select>
  @if(error != null)<p class="error" id="${name}-note">${error}</p>@endif
</div>
