package dev.shortener.internal.transfer;

import static java.util.Objects.requireNonNullElseGet;

import dev.shortener.code.Code;
import dev.shortener.domain.Domain;
import dev.shortener.internal.Text;
import dev.shortener.internal.domain.DomainEditor;
import dev.shortener.internal.domain.DomainRegistry;
import dev.shortener.internal.target.DomainName;
import dev.shortener.internal.target.OwnAddress;
import dev.shortener.internal.target.OwnAddresses;
import dev.shortener.transfer.ImportRow;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses the domain that each row lands on, and registers a file's domains where that is asked for. One serves one import. */
final class RowDomains {
    /** More than can be registered. The answer for any further name is worked out for each row. */
    private static final int MAX_REMEMBERED = 2 * DomainEditor.MAX_DOMAINS;

    private static final Pattern SCHEME = Pattern.compile("(?i)^https?://");

    private final DomainRegistry registry;
    private final @Nullable Consumer<Domain> register;
    private final ReportBuilder report;

    /** What {@link #learn} found for each spelling of a domain. */
    private final Map<String, Optional<String>> names = new HashMap<>();

    private final NamedCount<String> added = new NamedCount<>();
    private final NamedCount<String> unregistered = new NamedCount<>();
    private final Map<String, OwnAddress> addedByName = new HashMap<>();
    private long unregisteredRows;

    /** Registers no domain if {@code register} is null. */
    RowDomains(DomainRegistry registry, @Nullable Consumer<Domain> register, ReportBuilder report) {
        this.registry = registry;
        this.register = register;
        this.report = report;
    }

    /** Null for the default domain. */
    @Nullable
    String of(ImportRow row) {
        String spelling = row.domain() == null ? row.source().origin().orElse(null) : row.domain();
        if (spelling == null) {
            return null;
        }
        String name = requireNonNullElseGet(names.get(spelling), () -> learn(spelling))
                .orElse(null);
        if (name == null && row.domain() != null) {
            return registry.require(row.domain());
        }
        unregisteredRows += name == null ? 1 : 0;
        return name == null || name.isEmpty() ? null : name;
    }

    /** In a dry run, the code that this URL would be the short URL of, on a domain that would have been added by now. */
    Optional<Code> linkOnceAdded(String url) {
        return report.isDryRun() && !addedByName.isEmpty()
                ? OwnAddresses.codeOf(url.strip(), addedByName)
                : Optional.empty();
    }

    void endRun() {
        report.noteCount("Domains that come with the file", added, "");
        if (unregisteredRows > 0) {
            report.note(
                    "Rows that go to the default domain, since their own is not registered here: " + unregisteredRows
                            + " ("
                            + unregistered.names()
                            + "). Their old short URLs work once that host reaches this service, unless it is"
                            + " registered later. The option that adds the file's domains gives them their own, but only in a first"
                            + " import: a later one would make second links, and count their visits again.");
        }
    }

    /** The domain's name, which is {@code ""} for the default one. Empty for a domain that is not registered, and is not to be. */
    private Optional<String> learn(String spelling) {
        String host = SCHEME.matcher(spelling).replaceFirst("");
        Optional<String> name = registry.find(host)
                .map(domain -> domain.isDefault() ? "" : domain.name())
                .or(() -> register == null ? Optional.empty() : Optional.of(add(host, spelling, register)));
        if (names.size() < MAX_REMEMBERED) {
            names.put(spelling, name);
            if (name.isEmpty()) {
                unregistered.add(Text.cut(Text.toPlain(host), 100));
            }
        }
        return name;
    }

    private String add(String host, String spelling, Consumer<Domain> register) {
        String name = DomainName.require(host);
        if (!addedByName.containsKey(name)) {
            String baseUrl = (Text.foldAscii(spelling).startsWith("http://") ? "http://" : "https://") + name;
            Domain domain = Domain.of(baseUrl);
            DomainEditor.requireRoom(registry.list().size() - 1 + (report.isDryRun() ? addedByName.size() : 0));
            if (!report.isDryRun()) {
                register.accept(domain);
            }
            addedByName.put(name, OwnAddress.parse(baseUrl));
            added.add(name);
        }
        return name;
    }
}
