package dev.shortener.internal.detail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortener.internal.CommonNames;
import dev.shortener.link.Variant;
import dev.shortener.stats.Combination;
import dev.shortener.store.Dimension;
import dev.shortener.visit.Visitor;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Days and combinations as the journal and the detail hold them. It is part of the stored format, and a usual
 * combination takes about five bytes: a number with a bit for each name that is not the usual one, and then those
 * names. A name is a number, which is odd for a place in a list of common names, and otherwise twice the length of the
 * text that follows.
 */
public final class DetailFormat {

    private static final long DAY_ZERO = LocalDate.of(2026, 1, 1).toEpochDay();

    /** This list can never change, though it can grow. */
    private static final String COUNTRIES = "US,GB,DE,IN,FR,BR,CA,JP,AU,NL,ES,IT,MX,ID,RU,CN,KR,PL,TR,SE,CH,BE,AT,SG,"
            + "PH,VN,TH,AR,CO,ZA,NG,EG,PK,BD,UA,RO,CZ,PT,DK,NO,FI,IE,NZ,IL,AE,SA,TW,HK,MY,CL,PE,HU,GR,IR,KE,MA";

    /** The bit for a bot comes last, so that a person's bits fit in one byte. */
    private static final int BOT = 1 << 7;

    /** One of a combination's names. */
    private record Slot(int bit, String usual, List<String> common, Map<String, Integer> places) {

        Slot(int index, String usual, List<String> common) {
            this(1 << index, usual, common, common.stream().collect(Collectors.toMap(name -> name, common::indexOf)));
        }

        int bitOf(String name) {
            return name.equals(usual) ? 0 : bit;
        }

        void write(int bits, String name, ByteWriter out) {
            if ((bits & bit) == 0) {
                return;
            }
            Integer place = places.get(name);
            if (place != null) {
                out.number(2L * place + 1);
            } else {
                byte[] text = name.getBytes(UTF_8);
                out.number(2L * text.length).raw(text);
            }
        }

        String read(int bits, ByteReader in) {
            if ((bits & bit) == 0) {
                return usual;
            }
            int number = in.smallNumber();
            return number % 2 == 1 ? common.get(number / 2) : in.text(number / 2);
        }
    }

    private static final Slot BROWSER = new Slot(0, "Google Chrome", CommonNames.of(Dimension.BROWSER));
    private static final Slot SYSTEM = new Slot(1, "Android", CommonNames.of(Dimension.SYSTEM));
    private static final Slot DEVICE = new Slot(2, "Phone", CommonNames.of(Dimension.DEVICE));
    private static final Slot REFERRER = new Slot(3, Visitor.DIRECT, CommonNames.of(Dimension.REFERRER));
    private static final Slot COUNTRY = new Slot(4, Visitor.UNKNOWN, List.of(COUNTRIES.split(",")));
    private static final Slot VARIANT = new Slot(5, Variant.DEFAULT, List.of());
    private static final Slot DOMAIN = new Slot(6, "", List.of());

    private DetailFormat() {}

    public static void write(Combination who, ByteWriter out) {
        int bits = DOMAIN.bitOf(who.domain())
                | (who.bot()
                        ? BOT
                        : BROWSER.bitOf(who.browser())
                                | SYSTEM.bitOf(who.system())
                                | DEVICE.bitOf(who.device())
                                | REFERRER.bitOf(who.referrer())
                                | COUNTRY.bitOf(who.country())
                                | VARIANT.bitOf(who.variant()));
        out.number(bits);
        BROWSER.write(bits, who.browser(), out);
        SYSTEM.write(bits, who.system(), out);
        DEVICE.write(bits, who.device(), out);
        REFERRER.write(bits, who.referrer(), out);
        COUNTRY.write(bits, who.country(), out);
        VARIANT.write(bits, who.variant(), out);
        DOMAIN.write(bits, who.domain(), out);
    }

    public static Combination readCombination(ByteReader in) {
        int bits = in.smallNumber();
        return (bits & BOT) != 0
                ? Combination.BOT.onDomain(DOMAIN.read(bits, in))
                : new Combination(
                        BROWSER.read(bits, in),
                        SYSTEM.read(bits, in),
                        DEVICE.read(bits, in),
                        REFERRER.read(bits, in),
                        COUNTRY.read(bits, in),
                        VARIANT.read(bits, in),
                        DOMAIN.read(bits, in),
                        false);
    }

    /** Twice the days since 1 January 2026, or for an earlier day, one less than twice the days until then. */
    public static long numberOf(LocalDate day) {
        long days = day.toEpochDay() - DAY_ZERO;
        return days >= 0 ? 2 * days : -2 * days - 1;
    }

    public static LocalDate dayOf(long number) {
        return LocalDate.ofEpochDay(DAY_ZERO + (number % 2 == 0 ? number / 2 : -(number + 1) / 2));
    }
}
