package dev.shortener.internal;

import dev.shortener.ShortenerListener;
import dev.shortener.access.Anonymous;
import dev.shortener.internal.code.CodeFormat;
import dev.shortener.internal.code.ReservedCodes;
import dev.shortener.internal.link.TombstonePolicy;
import dev.shortener.internal.target.OwnAddresses;
import dev.shortener.internal.target.TargetPolicy;
import dev.shortener.link.RedirectKind;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;

/** The builder's settings, checked and with their defaults filled in. */
public record CoreSettings(
        OwnAddresses addresses,
        TargetPolicy targets,
        CodeFormat codes,
        ReservedCodes reserved,
        Anonymous anonymous,
        RedirectKind redirect,
        ZoneId zone,
        int reportDays,
        long reportBytes,
        int cacheSize,
        Duration outageGrace,
        TombstonePolicy tombstones,
        Clock clock,
        ShortenerListener listener) {}
