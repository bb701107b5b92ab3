@import gg.jte.Content
@param PageFrame frame
@param Form form
@param String action
@param String look = "stack"
@param String id = null
@param String enctype = null
@param String credential = "API key"
@param Content content
<%-- Wraps every form that changes something; FormResponder.java handles the POST. Autocomplete is off so that the
     browser restores no stale values after Back. --%>
<form class="${look}" id="${id}" method="post" action="${action}" enctype="${enctype}" autocomplete="off">
  <input type="hidden" name="csrf" value="${frame.csrf()}">
  <input type="hidden" name="${Form.NONCE}" value="${form.nonce()}">
  @template.alert(form.error(Form.WHOLE))
  @if(form.error(Form.CREDENTIAL) != null)
    @template.field(form = form, name = Form.CREDENTIAL, label = credential, type = "password", autocomplete = "current-password", required = true, secret = true)
    @template.heldTokens(frame, "Signing in with a key")
  @endif
  ${content}
</form>
