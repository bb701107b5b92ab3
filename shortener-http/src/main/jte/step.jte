@param Form form
@param String value
@param String label
@param Icon icon = null
@param String look = "button small"
<%-- A button that takes a RoutingStep. A square one shows only its icon. --%>
<button class="${look}" id="${value}" name="${RulesController.BUTTON}" value="${value}" formnovalidate autofocus="${form.focuses(value)}"
        title="${look.contains("square") ? label : null}">
  @if(icon != null)@template.icon(icon)@endif<span class="${look.contains("square") ? "unseen" : null}">${label}</span>
</button>
