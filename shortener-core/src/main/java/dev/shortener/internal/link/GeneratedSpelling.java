package dev.shortener.internal.link;

import dev.shortener.code.Alphabet;
import dev.shortener.code.Code;
import dev.shortener.internal.Text;
import java.util.List;
import java.util.Optional;

/** Finds the generated code that a visitor spelt in another letter case, as QR codes have it. */
final class GeneratedSpelling {
    private final String characters;
    private final String folded;
    private final boolean hasBothCases;

    GeneratedSpelling(Alphabet alphabet) {
        this.characters = alphabet.characters();
        this.folded = Text.foldAscii(characters);
        this.hasBothCases = folded.chars().distinct().count() < folded.length();
    }

    /**
     * The first of these readings that the alphabet can spell, in the alphabet's case. Empty if that is one of the readings,
     * or if the alphabet has both cases of a letter.
     */
    Optional<Code> of(List<Code> readings) {
        if (hasBothCases) {
            return Optional.empty();
        }
        for (Code reading : readings) {
            Optional<Code> code = respell(reading);
            if (code.isPresent()) {
                return code.filter(found -> !readings.contains(found));
            }
        }
        return Optional.empty();
    }

    private Optional<Code> respell(Code reading) {
        char[] code = Text.foldAscii(reading.value()).toCharArray();
        for (int i = 0; i < code.length; i++) {
            int place = folded.indexOf(code[i]);
            if (place < 0) {
                return Optional.empty();
            }
            code[i] = characters.charAt(place);
        }
        return Optional.of(new Code(new String(code), reading.domain()));
    }
}
