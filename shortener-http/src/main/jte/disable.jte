@import dev.shortener.code.Code
@param PageFrame frame
@param Form form
@param Code code
@param boolean disabling
<%-- Shown only when the button on the link's page was refused. --%>
!{var urls = frame.urls(); String verb = disabling ? "Disable" : "Enable";}
@template.confirm(frame = frame, form = form, title = verb + " this link?", verb = verb + " the link", credential = "API key or private link",
    detail = "The link " + Labels.of(code) + (disabling ? " stops working until it is enabled." : " is no longer stopped."),
    icon = disabling ? Icon.PAUSE : Icon.PLAY, dangerous = false,
    action = urls.link(disabling ? "link/disable" : "link/enable", code), cancel = urls.link("link", code))
