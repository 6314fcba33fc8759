package dev.facedown.barbarossa.internal.type;

import static dev.facedown.barbarossa.internal.narration.Keys.counted;
import static dev.facedown.barbarossa.internal.narration.Keys.word;

import dev.facedown.barbarossa.BarbarossaCodes;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.internal.narration.Labels;
import dev.facedown.table.Button;
import dev.facedown.table.Message;
import dev.facedown.table.Rejection;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A view's choices as buttons. Each step asks one thing: which sculpture, from which end, what text. */
final class Buttons {
    private static final List<String> NEEDS_READING =
            List.of(BarbarossaCodes.READING_HAS_HAN, BarbarossaCodes.READING_HAS_NO_LETTER);

    private final BarbarossaView view;

    private Buttons(BarbarossaView view) {
        this.view = view;
    }

    static List<Button<BarbarossaCommand>> of(BarbarossaView view) {
        Buttons buttons = new Buttons(view);
        return view.choices().stream()
                .flatMap(choice -> buttons.forChoice(choice).stream())
                .toList();
    }

    private List<Button<BarbarossaCommand>> forChoice(Choice choice) {
        return switch (choice.type()) {
            case ROLL, ANSWER, DISALLOW, JUDGE, CURSE, DONE -> sendingEach(choice.commands());
            case SPEND_GEMS -> List.of(Button.opening(choice.label(), sendingEach(choice.commands())));
            case SCULPT -> List.of(Button.asking(choice.label(), field("topic"), this::afterTopic));
            case ASK_LETTER -> List.of(targets(choice, number -> Button.opening(target(number), ends(choice, number))));
            case ASK -> List.of(targets(choice, number -> typed(number, "question", text -> new Ask(number, text))));
            case GUESS -> List.of(targets(choice, number -> typed(number, "guess", text -> new Guess(number, text))));
        };
    }

    private static Button<BarbarossaCommand> targets(Choice choice, IntFunction<Button<BarbarossaCommand>> each) {
        return Button.opening(
                choice.label(), choice.targets().stream().map(each::apply).toList());
    }

    private Message target(int sculpture) {
        return Labels.choice(
                "target", counted(sculpture), view.sculpture(sculpture).maker());
    }

    private static List<Button<BarbarossaCommand>> ends(Choice choice, int sculpture) {
        return Stream.of(From.values())
                .map(from -> Button.opening(
                        Labels.choice("from." + word(from)), sendingEach(positions(choice, sculpture, from))))
                .toList();
    }

    private static List<AskLetter> positions(Choice choice, int sculpture, From from) {
        return IntStream.rangeClosed(choice.min(), choice.max())
                .mapToObj(position -> new AskLetter(sculpture, position, from))
                .toList();
    }

    private Button<BarbarossaCommand> typed(int sculpture, String field, Function<String, BarbarossaCommand> command) {
        return Button.asking(target(sculpture), field(field, counted(sculpture)), command.andThen(Buttons::sending));
    }

    /** A reading is asked for only if the topic cannot be its own. */
    private Button<BarbarossaCommand> afterTopic(String topic) {
        Sculpt plain = new Sculpt(topic);
        Optional<String> fault = view.check(plain).map(Rejection::code);
        if (fault.filter(NEEDS_READING::contains).isEmpty()) {
            return afterReading(plain);
        }
        return Button.asking(
                Labels.of(plain),
                field("reading", topic),
                reading -> afterReading(new Sculpt(topic, reading, List.of(), "")));
    }

    /** What the table would refuse is sent at once, so that nobody describes a shape for nothing. */
    private Button<BarbarossaCommand> afterReading(Sculpt sculpt) {
        if (view.check(sculpt).isPresent()) {
            return sending(sculpt);
        }
        return Button.asking(
                Labels.of(sculpt),
                field("shape"),
                shape -> sending(new Sculpt(sculpt.topic(), sculpt.reading(), List.of(), shape)));
    }

    /** The buttons are made as they are read, since the rules put no limit on a player's gems. */
    private static List<Button<BarbarossaCommand>> sendingEach(List<? extends BarbarossaCommand> commands) {
        return new AbstractList<>() {
            @Override
            public Button<BarbarossaCommand> get(int index) {
                return sending(commands.get(index));
            }

            @Override
            public int size() {
                return commands.size();
            }
        };
    }

    private static Button<BarbarossaCommand> sending(BarbarossaCommand command) {
        return Button.sending(Labels.of(command), command);
    }

    private static Message field(String key, Object... arguments) {
        return Message.of("barbarossa.field." + key, arguments);
    }
}
