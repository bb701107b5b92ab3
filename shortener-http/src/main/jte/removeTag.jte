@param PageFrame frame
@param Form form
@param String tag
@param String loss
@template.confirm(frame = frame, form = form, title = "Remove this tag?", verb = "Remove the tag",
    detail = "“" + tag + "” and its " + loss + " are lost. The service's totals stay as they are. This cannot be undone.",
    action = frame.urls().page("tag/remove", "name", tag), cancel = frame.urls().tag(tag))
