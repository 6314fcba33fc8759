package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Disallow;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.suites.Subject;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Ways to play at random. Guesses come from the few topics in use, so that many are right. */
final class Styles {
    static final List<Sculpt> SCULPTURES = List.of(
            new Sculpt("ox"),
            new Sculpt("Ice-cream cone", "", List.of("cornet", " soft serve "), ""),
            new Sculpt("電話", "でんわ", List.of("phone"), ""),
            new Sculpt("CD", "シーディー", List.of(), ""),
            new Sculpt(" Käse "));

    static final List<String> GUESSES = List.of("OX", "cornet", "デンワ", "cd", "Kaese", "a {0} of \"%s\"");

    private static final List<String> QUESTIONS = List.of("Is it alive?", "食べられますか？", "Is it\n100% {round}?");

    /** What each style prefers: anything, cursing, solving, long runs of questions, and letters. */
    private static final List<Set<Choice.Type>> PREFERENCES = List.of(
            Set.of(),
            Set.of(Choice.Type.CURSE, Choice.Type.ASK, Choice.Type.ANSWER),
            Set.of(Choice.Type.CURSE, Choice.Type.GUESS, Choice.Type.SPEND_GEMS),
            Set.of(Choice.Type.ASK, Choice.Type.ANSWER, Choice.Type.SPEND_GEMS),
            Set.of(Choice.Type.ASK_LETTER, Choice.Type.CURSE, Choice.Type.ROLL));

    private Styles() {}

    static Subject.Policy<BarbarossaCommand, BarbarossaView> policy(Random picker) {
        Set<Choice.Type> preferred = any(PREFERENCES, picker);
        boolean lenient = picker.nextBoolean();
        return (view, random) -> {
            List<Choice> choices = view.choices();
            boolean awaited = view.awaiting().stream().anyMatch(view.viewer()::equals);
            // A curse is best saved for a waiting question, where it has the most to disturb.
            int odds = view.waitingQuestion().isPresent() ? 2 : preferred.contains(Choice.Type.CURSE) ? 4 : 16;
            if (choices.isEmpty() || (!awaited && random.nextInt(odds) > 0)) {
                return Optional.empty();
            }
            if (view.curser().isPresent() && random.nextInt(30) == 0) {
                return Optional.of(new Resign());
            }
            List<Choice> liked = choices.stream()
                    .filter(choice -> preferred.contains(choice.type()))
                    .toList();
            Choice choice = any(liked.isEmpty() || random.nextInt(4) == 0 ? choices : liked, random);
            return Optional.of(
                    lenient && choice.type() == Choice.Type.JUDGE ? new Judge(true) : command(choice, view, random));
        };
    }

    private static BarbarossaCommand command(Choice choice, BarbarossaView view, Random random) {
        return switch (choice.type()) {
            case SCULPT -> shaped(any(SCULPTURES, random), random.nextBoolean() ? "" : "lump " + random.nextInt(9));
            case ROLL -> new Roll();
            case SPEND_GEMS -> new SpendGems(gems(choice.max(), view, random));
            case ASK_LETTER ->
                new AskLetter(
                        any(choice.targets(), random), 1 + random.nextInt(5), any(List.of(From.values()), random));
            case ASK -> new Ask(any(choice.targets(), random), any(QUESTIONS, random));
            case ANSWER -> new Answer(any(choice.answers(), random));
            case DISALLOW -> new Disallow();
            case GUESS -> new Guess(any(choice.targets(), random), any(GUESSES, random));
            case JUDGE -> new Judge(any(choice.verdicts(), random));
            case CURSE -> new Curse();
            case DONE -> new Done();
        };
    }

    /** Goes back to tile 1 where the gems reach, as that is where most can happen. */
    private static int gems(int max, BarbarossaView view, Random random) {
        int home =
                view.rules().ring().size() + 1 - view.seat((Seat) view.viewer()).tile();
        return home <= max && random.nextInt(4) > 0 ? home : 1 + random.nextInt(max);
    }

    static Sculpt shaped(Sculpt sculpt, String shape) {
        return new Sculpt(sculpt.topic(), sculpt.reading(), sculpt.synonyms(), shape);
    }

    static <T> T any(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
