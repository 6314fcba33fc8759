package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.Letters;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;

/** The question for each trait of a list. A trait is identified by its index here. */
public final class TraitQuestions {
    private final List<Wordings> questions;

    /** Has each wording both as written and as its key, which spares most questions the cost of normalising. */
    private final Map<String, Integer> byWording = new HashMap<>();

    TraitQuestions(List<Wordings> questions) {
        this.questions = List.copyOf(questions);
        for (int trait = 0; trait < questions.size(); trait++) {
            for (String wording : questions.get(trait).all()) {
                byWording.put(wording, trait);
                byWording.putIfAbsent(Letters.key(wording), trait);
            }
        }
    }

    public int size() {
        return questions.size();
    }

    public String question(int trait, Locale locale) {
        return questions.get(trait).usual(locale);
    }

    /** The trait that a question asks about, in any language and however it was typed. */
    public OptionalInt traitAskedBy(String question) {
        Integer trait = byWording.get(question);
        if (trait == null) {
            trait = byWording.get(Letters.key(question));
        }
        return trait == null ? OptionalInt.empty() : OptionalInt.of(trait);
    }
}
