package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Picks uniformly among its choices, except that it is an {@link HonestMaker} and seldom starts a curse. */
public final class RandomBot implements Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    /** The bot may be asked after every move, so at even odds it would spend all its stones in the first turn. */
    private static final int CURSE_ONE_IN = 40;

    private final RandomSource random;
    private final TopicCatalog catalog;
    private final Locale locale;
    private final HonestMaker maker;

    public RandomBot(HonestMaker maker) {
        this.random = maker.random();
        this.catalog = maker.catalog();
        this.locale = maker.locale();
        this.maker = maker;
    }

    @Override
    public Optional<BarbarossaCommand> choose(BarbarossaView view) {
        List<Choice> choices = view.choices().stream()
                .filter(choice -> isConsidered(choice, view))
                .toList();
        return choices.isEmpty() ? Optional.empty() : Optional.of(command(any(choices), view));
    }

    private boolean isConsidered(Choice choice, BarbarossaView view) {
        return switch (choice.type()) {
            case ASK -> catalog.questionCount() > 0;
            case DISALLOW -> false;
            case CURSE -> view.curser().isPresent() || random.nextInt(CURSE_ONE_IN) == 0;
            default -> true;
        };
    }

    private BarbarossaCommand command(Choice choice, BarbarossaView view) {
        return switch (choice.type()) {
            case SCULPT -> maker.sculpt(view);
            case ROLL -> new BarbarossaCommand.Roll();
            case SPEND_GEMS -> new BarbarossaCommand.SpendGems(1 + random.nextInt(choice.max()));
            case ASK_LETTER -> {
                LetterSlot slot = any(LetterSlot.ALL);
                yield new BarbarossaCommand.AskLetter(any(choice.targets()), slot.number(), slot.from());
            }
            case ASK ->
                new BarbarossaCommand.Ask(
                        any(choice.targets()), catalog.question(random.nextInt(catalog.questionCount()), locale));
            case ANSWER, DISALLOW -> maker.answer(view);
            case GUESS ->
                new BarbarossaCommand.Guess(
                        any(choice.targets()), any(catalog.topics()).name(locale));
            case JUDGE -> maker.judge(view);
            case CURSE -> new BarbarossaCommand.Curse();
            case DONE -> new BarbarossaCommand.Done();
        };
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
