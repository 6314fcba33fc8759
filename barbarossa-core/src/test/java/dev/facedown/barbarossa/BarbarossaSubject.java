package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Styles.any;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Disallow;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaEvent.DieRolled;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.internal.json.RulesCodec;
import dev.facedown.suites.Subject;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.Game;
import dev.facedown.table.json.Codec;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;

/** Barbarossa, as the contract suites see it. */
public class BarbarossaSubject implements Subject<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    private static final List<List<Tile>> RINGS = List.of(
            BarbarossaRules.standard().ring(),
            List.of(Tile.QUESTION, Tile.DWARF, Tile.GHOST),
            List.of(Tile.DWARF, Tile.QUESTION, Tile.GEM, Tile.QUESTION, Tile.DRAGON));

    @Override
    public Game<BarbarossaCommand, BarbarossaEvent, BarbarossaView> game() {
        return BarbarossaGame.INSTANCE;
    }

    @Override
    public GameType<BarbarossaCommand, BarbarossaEvent, BarbarossaView> type() {
        return Barbarossa.type();
    }

    @Override
    public Codec<?> rulesCodec() {
        return RulesCodec.RULES;
    }

    @Override
    public Narrator<BarbarossaEvent> narrator(Locale language) {
        return Barbarossa.narrator(language);
    }

    @Override
    public Class<BarbarossaCommand> commandFamily() {
        return BarbarossaCommand.class;
    }

    @Override
    public Class<BarbarossaEvent> eventFamily() {
        return BarbarossaEvent.class;
    }

    @Override
    public SetUp setUp(Random random) {
        BarbarossaRules.Builder rules = BarbarossaRules.builder().goal(any(List.of(6, 10, 26), random));
        if (random.nextInt(3) > 0) {
            rules.floor(any(List.of(0, -5, -50), random))
                    .guessPoints(any(List.of(List.of(5, 3), List.of(1, 0)), random))
                    .unsolvedPenalties(any(List.of(List.of(5, 2), List.of(0, 1)), random))
                    .ring(any(RINGS, random))
                    .gems(any(List.of(0, 12, 13), random))
                    .curseStones(any(List.of(0, 1, 3, 9, 9), random))
                    .curseQuestions(random.nextInt(4) > 0)
                    .judging(random.nextInt(3) > 0 ? Judging.MAKER : Judging.AUTOMATIC)
                    .maxQuestions(any(List.of(0, 1, 2, 100, 100), random));
        }
        if (random.nextInt(3) == 0) {
            rules.pegTable(any(List.of(List.of(-1, 3, 0), Collections.nCopies(30, -1)), random));
        }
        return new SetUp(3 + random.nextInt(4), Barbarossa.json().writeRules(rules.build()));
    }

    @Override
    public Policy<BarbarossaCommand, BarbarossaView> policy(Random random) {
        return Styles.policy(random);
    }

    @Override
    public List<BarbarossaCommand> commandsToTry(BarbarossaView view, Random random) {
        IntSupplier sculpture = () -> random.nextInt(view.sculptures().size() + 2) - 1;
        return List.of(
                any(Styles.SCULPTURES, random),
                new Sculpt("x".repeat(100 + random.nextInt(2))),
                new Roll(),
                new SpendGems(random.nextInt(16) - 1),
                new AskLetter(sculpture.getAsInt(), any(List.of(0, 1, 3, 100, 101), random), From.END),
                new Ask(sculpture.getAsInt(), any(List.of("ox", "", "?".repeat(500), "?".repeat(501)), random)),
                new Answer(any(List.of(Reply.values()), random)),
                new Disallow(),
                new Guess(sculpture.getAsInt(), any(List.of("ox", "", "x".repeat(100), "x".repeat(101)), random)),
                new Judge(true),
                new Judge(false),
                new Curse(),
                new Done());
    }

    @Override
    public boolean isListed(BarbarossaView view, BarbarossaCommand command) {
        return view.choices().stream().anyMatch(choice -> fits(choice, command));
    }

    private static boolean fits(Choice choice, BarbarossaCommand command) {
        return switch (choice.type()) {
            case SCULPT -> command instanceof Sculpt sculpt && fits(choice, sculpt.topic());
            case ROLL -> command instanceof Roll;
            case SPEND_GEMS -> command instanceof SpendGems spend && fits(choice, spend.count());
            case ASK_LETTER ->
                command instanceof AskLetter ask
                        && choice.targets().contains(ask.sculpture())
                        && fits(choice, ask.position());
            case ASK ->
                command instanceof Ask ask && choice.targets().contains(ask.sculpture()) && fits(choice, ask.text());
            case ANSWER -> command instanceof Answer answer && choice.answers().contains(answer.answer());
            case DISALLOW -> command instanceof Disallow;
            case GUESS ->
                command instanceof Guess guess
                        && choice.targets().contains(guess.sculpture())
                        && fits(choice, guess.text());
            case JUDGE -> command instanceof Judge judge && choice.verdicts().contains(judge.correct());
            case CURSE -> command instanceof Curse;
            case DONE -> command instanceof Done;
        };
    }

    private static boolean fits(Choice choice, int number) {
        return number >= choice.min() && number <= choice.max();
    }

    private static boolean fits(Choice choice, String text) {
        return !text.isEmpty() && text.length() <= choice.maxLength();
    }

    /** Others' topics differ, in length too, and so do the guesses that the viewer neither makes nor judges. */
    @Override
    public BarbarossaCommand twin(
            BarbarossaCommand command, Seat actor, BarbarossaView view, Viewer viewer, Random random) {
        if (command instanceof Sculpt sculpt && !actor.equals(viewer)) {
            return Styles.shaped(any(Styles.SCULPTURES, random), sculpt.shape());
        }
        if (command instanceof Guess guess
                && !actor.equals(viewer)
                && !view.sculpture(guess.sculpture()).maker().equals(viewer)) {
            return new Guess(guess.sculpture(), any(Styles.GUESSES, random));
        }
        return command;
    }

    @Override
    public Optional<?> shows(BarbarossaEvent event, Viewer viewer) {
        if (event instanceof LetterGiven given && given.asker().equals(viewer)) {
            return given.letter();
        }
        return event instanceof DieRolled || event instanceof GuessJudged || event instanceof TopicRevealed
                ? Optional.of(event)
                : Optional.empty();
    }
}
