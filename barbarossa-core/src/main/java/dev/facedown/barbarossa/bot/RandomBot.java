package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Takes any of its choices, each as likely as the next, but for a maker's duties and for starting a curse. */
final class RandomBot implements Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    /** It may be asked after every move, and would otherwise spend its stones before the first turn is out. */
    private static final int CHANCES_PER_CURSE = 40;

    private final RandomSource random;
    private final TopicList list;
    private final Locale locale;
    private final Maker maker;

    RandomBot(RandomSource random, TopicList list, Locale locale) {
        this.random = random;
        this.list = list;
        this.locale = locale;
        this.maker = new Maker(random, list, locale);
    }

    @Override
    public Optional<BarbarossaCommand> choose(BarbarossaView view) {
        List<Choice> choices =
                view.choices().stream().filter(choice -> isOpen(choice, view)).toList();
        return choices.isEmpty() ? Optional.empty() : Optional.of(command(any(choices), view));
    }

    private boolean isOpen(Choice choice, BarbarossaView view) {
        return switch (choice.type()) {
            case ASK -> list.traits().size() > 0;
            case DISALLOW -> false;
            case CURSE -> view.curser().isPresent() || random.nextInt(CHANCES_PER_CURSE) == 0;
            default -> true;
        };
    }

    private BarbarossaCommand command(Choice choice, BarbarossaView view) {
        return switch (choice.type()) {
            case SCULPT -> maker.sculpt(view);
            case ROLL -> new BarbarossaCommand.Roll();
            case SPEND_GEMS -> new BarbarossaCommand.SpendGems(1 + random.nextInt(choice.max()));
            case ASK_LETTER -> {
                Position position = any(list.positions());
                yield new BarbarossaCommand.AskLetter(any(choice.targets()), position.number(), position.from());
            }
            case ASK -> new BarbarossaCommand.Ask(any(choice.targets()), any(list.questions(locale)));
            case ANSWER, DISALLOW -> maker.answer(view);
            case GUESS ->
                new BarbarossaCommand.Guess(
                        any(choice.targets()), any(list.topics()).name(locale));
            case JUDGE -> maker.judge(view);
            case CURSE -> new BarbarossaCommand.Curse();
            case DONE -> new BarbarossaCommand.Done();
        };
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
