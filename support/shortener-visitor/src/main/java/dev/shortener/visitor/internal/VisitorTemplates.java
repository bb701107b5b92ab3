package dev.shortener.visitor.internal;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;

/** The precompiled templates of visitors' pages, which escape whatever they print. */
public final class VisitorTemplates {
    /** Names its class loader, because a thread's own may not see into the application's jar. */
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(
            null, ContentType.Html, VisitorTemplates.class.getClassLoader(), VisitorTemplates.class.getPackageName());

    private VisitorTemplates() {}

    public static String render(String name, Map<String, Object> parameters) {
        StringOutput html = new StringOutput();
        ENGINE.render(name + ".jte", parameters, html);
        return html.toString();
    }
}
