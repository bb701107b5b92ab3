@param Form form
@param String name
@param String label
@param String hint
!{String error = form.error(name);}
<div class="check">
  <input id="${name}" name="${name}" type="checkbox" checked="${form.has(name)}" autofocus="${error != null}" aria-invalid="${error != null ? "true" : null}" aria-describedby="${name}-note">
  <label for="${name}">${label}</label>
  <p class="${error != null ? "error" : "hint"}" id="${name}-note">${error != null ? error : hint}</p>
</div>
