@import gg.jte.Content
@param Form form
@param String name
@param String label
@param String type = "text"
@param String hint = null
@param String autocomplete = "off"
@param boolean required = false
@param boolean whole = false
@param boolean secret = false
@param String list = null
@param String tags = null
@param String placeholder = " "
@param Content extra = null
<%-- For tags.js, "tags" says whether the field takes "one" tag or "many". --%>
!{String error = form.error(name); boolean text = type.equals("text") || type.equals("password");}
<div class="field${whole ? " whole" : ""}">
  <label for="${name}">${label}</label>
  <input id="${name}" name="${name}" type="${type}" value="${secret ? "" : form.get(name)}" required="${required}" autocomplete="${autocomplete}"
         pattern="${text ? Form.pattern(name) : null}" title="${text ? Form.patternTitle(name) : null}" placeholder="${text ? placeholder : null}"
         autofocus="${form.focuses(name)}" list="${list}" data-tags="${tags}" aria-invalid="${error != null ? "true" : null}" aria-describedby="${error != null || hint != null ? name + "-note" : null}">
  @if(text)@template.tooLong()@endif
  @if(error != null)
    <p class="error" id="${name}-note">${error}</p>
  @elseif(hint != null)
    <p class="hint" id="${name}-note">${hint}</p>
  @endif
  ${extra}
</div>
