package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Letters;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;

/** The question for each trait of a list. A trait is identified by its index here. */
final class TraitQuestions {
    private final List<BilingualText> questions;

    /** Has each wording both as written and as its key, which spares most questions the cost of normalising. */
    private final Map<String, Integer> byWording = new HashMap<>();

    TraitQuestions(List<BilingualText> questions) {
        this.questions = List.copyOf(questions);
        for (int trait = 0; trait < questions.size(); trait++) {
            for (String wording : questions.get(trait).all()) {
                byWording.put(wording, trait);
                byWording.put(Letters.key(wording), trait);
            }
        }
    }

    int size() {
        return questions.size();
    }

    String question(int trait, Locale locale) {
        return questions.get(trait).usual(locale);
    }

    /** The trait that a question asks about, in either language and however it was typed. */
    OptionalInt traitAskedBy(String question) {
        Integer trait = byWording.get(question);
        if (trait == null) {
            trait = byWording.get(Letters.key(question));
        }
        return trait == null ? OptionalInt.empty() : OptionalInt.of(trait);
    }
}
