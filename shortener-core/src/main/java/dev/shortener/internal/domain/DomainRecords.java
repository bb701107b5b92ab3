package dev.shortener.internal.domain;

import static java.util.Objects.requireNonNull;

import dev.shortener.domain.Domain;
import dev.shortener.internal.record.RecordKind;
import dev.shortener.store.StoredRecord;
import java.util.HashMap;
import java.util.Map;

/** Turns a domain into its record and back. */
public final class DomainRecords {
    private static final String BASE_URL = "baseUrl";
    private static final String ROOT = "root";
    private static final String NOT_FOUND = "notFound";

    private DomainRecords() {}

    public static StoredRecord toRecord(Domain domain) {
        Map<String, String> attributes = new HashMap<>();
        attributes.put(BASE_URL, domain.baseUrl());
        domain.rootUrl().ifPresent(url -> attributes.put(ROOT, url));
        domain.notFoundUrl().ifPresent(url -> attributes.put(NOT_FOUND, url));
        return RecordKind.DOMAIN.record(domain.name(), attributes, null);
    }

    public static Domain toDomain(StoredRecord record) {
        Map<String, String> attributes = record.attributes();
        return Domain.of(requireNonNull(attributes.get(BASE_URL)))
                .withRootUrl(attributes.get(ROOT))
                .withNotFoundUrl(attributes.get(NOT_FOUND));
    }
}
