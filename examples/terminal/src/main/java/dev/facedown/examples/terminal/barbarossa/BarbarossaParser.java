package dev.facedown.examples.terminal.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand;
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
import dev.facedown.barbarossa.BarbarossaCommand.SpendGems;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.BarbarossaView.Phase;
import dev.facedown.barbarossa.Choice;
import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.examples.terminal.match.CommonWord;
import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Word;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Turns a typed line into a Barbarossa command. It checks syntax only: the table decides whether the command is legal.
 */
record BarbarossaParser(BarbarossaView view, Seating seating, SculptDialog sculptDialog) {
    ParsedInput<BarbarossaCommand> parse(InputLine line) {
        if (CommonWord.RESIGN.isTypedAs(line.text())) {
            return ParsedInput.move(new Resign());
        } else if (line.asNumber().isPresent()) {
            return number(line.asNumber().getAsInt());
        }
        return Word.find(BarbarossaWord.values(), line.text())
                .flatMap(this::alone)
                .or(() -> Replies.typedAs(line.text()).map(this::reply))
                .or(() -> Word.find(BarbarossaWord.values(), line.firstWord())
                        .flatMap(word -> withArguments(word, line.rest())))
                .orElseGet(() -> ParsedInput.unknown(seating.language()));
    }

    /** Returns nothing if the word is not a whole command. */
    private Optional<ParsedInput<BarbarossaCommand>> alone(BarbarossaWord word) {
        return Optional.ofNullable(
                switch (word) {
                    case ROLL -> ParsedInput.move(new Roll());
                    case DONE -> ParsedInput.move(new Done());
                    case CURSE -> curse();
                    case DISALLOW -> ParsedInput.move(new Disallow());
                    case RIGHT -> ParsedInput.move(new Judge(true));
                    case WRONG -> ParsedInput.move(new Judge(false));
                    case NOTES ->
                        notes(view.sculptures().stream()
                                .filter(Sculpture::isOnStage)
                                .map(Sculpture::number)
                                .toList());
                    case QUESTIONS -> listQuestions(new InputLine(""));
                    case TOPICS -> topics();
                    default -> null;
                });
    }

    /** Returns nothing if the word takes no arguments. */
    private Optional<ParsedInput<BarbarossaCommand>> withArguments(BarbarossaWord word, InputLine rest) {
        return Optional.ofNullable(
                switch (word) {
                    case MAKE -> sculptDialog.chooseOwn(rest.text(), view);
                    case GEMS ->
                        rest.asNumber().isPresent()
                                ? ParsedInput.move(new SpendGems(rest.asNumber().getAsInt()))
                                : invalid("barbarossa.invalid.gems", word.shownIn(seating.language()));
                    case LETTER -> withSculpture(rest, this::letter);
                    case ASK -> withSculpture(rest, this::ask);
                    case GUESS -> withSculpture(rest, this::guess);
                    case NOTES -> withSculpture(rest, (number, more) -> notes(List.of(number)));
                    case QUESTIONS -> listQuestions(rest);
                    case CURSE -> curseBy(rest.asNumber().orElse(0));
                    default -> null;
                });
    }

    /** A number alone means whatever the phase calls for. */
    private ParsedInput<BarbarossaCommand> number(int number) {
        if (view.sculpturesLeft() > 0) {
            return sculptDialog.chooseDealt(number, view);
        } else if (view.phase() == Phase.MOVING) {
            return ParsedInput.move(new SpendGems(number));
        }
        List<Reply> answers =
                view.choice(Choice.Type.ANSWER).map(Choice::answers).orElse(List.of());
        return number >= 1 && number <= answers.size()
                ? ParsedInput.move(new Answer(answers.get(number - 1)))
                : ParsedInput.unknown(seating.language());
    }

    /** A yes or a no also judges a guess. */
    private ParsedInput<BarbarossaCommand> reply(Reply reply) {
        boolean verdict = view.phase() == Phase.JUDGING && (reply == Reply.YES || reply == Reply.NO);
        return ParsedInput.move(verdict ? new Judge(reply == Reply.YES) : new Answer(reply));
    }

    private ParsedInput<BarbarossaCommand> curse() {
        return view.viewer() instanceof Seat
                ? ParsedInput.move(new Curse())
                : invalid("barbarossa.invalid.whoCurses", BarbarossaWord.CURSE.shownIn(seating.language()));
    }

    private ParsedInput<BarbarossaCommand> curseBy(int player) {
        if (!seating.isHotSeat()) {
            return invalid("barbarossa.invalid.curseAlone", BarbarossaWord.CURSE.shownIn(seating.language()));
        }
        return seating.hasPlayer(player)
                ? new ParsedInput.Move<>(new Curse(), Optional.of(Seating.seatNumbered(player)))
                : seating.noSuchPlayer();
    }

    /** Reads a sculpture's number, which is from 1 on the screen and from 0 in a command. */
    private ParsedInput<BarbarossaCommand> withSculpture(
            InputLine rest, BiFunction<Integer, InputLine, ParsedInput<BarbarossaCommand>> then) {
        int number = rest.leadingNumber().orElse(0);
        return number >= 1 && number <= view.sculptures().size()
                ? then.apply(number - 1, rest.rest())
                : invalid("barbarossa.invalid.sculpture");
    }

    private ParsedInput<BarbarossaCommand> letter(int sculpture, InputLine position) {
        if (!position.isEmpty()) {
            return letterAt(sculpture, position);
        }
        return followUp(
                new AskLetter(sculpture, 1, From.START),
                List.of(),
                say("barbarossa.followUp.position"),
                typed -> letterAt(sculpture, typed));
    }

    private ParsedInput<BarbarossaCommand> letterAt(int sculpture, InputLine position) {
        if (position.asNumber().isEmpty()) {
            return invalid("barbarossa.invalid.position");
        }
        int signed = position.asNumber().getAsInt();
        return ParsedInput.move(new AskLetter(sculpture, Math.abs(signed), signed < 0 ? From.END : From.START));
    }

    private ParsedInput<BarbarossaCommand> ask(int sculpture, InputLine text) {
        return text.isEmpty() ? offerQuestions(sculpture, text) : question(sculpture, text);
    }

    private ParsedInput<BarbarossaCommand> offerQuestions(int sculpture, InputLine filter) {
        return followUp(
                new Ask(sculpture, "?"),
                questionList().lines(filter, Optional.of(view.sculpture(sculpture))),
                seating.isHuman(view.sculpture(sculpture).maker())
                        ? say("barbarossa.followUp.question")
                        : say("barbarossa.followUp.question.bot"),
                typed -> question(sculpture, typed));
    }

    private ParsedInput<BarbarossaCommand> question(int sculpture, InputLine text) {
        if (BarbarossaWord.QUESTIONS.isTypedAs(text.firstWord())) {
            return offerQuestions(sculpture, text.rest());
        } else if (text.asNumber().isEmpty()) {
            return ParsedInput.move(new Ask(sculpture, text.text()));
        }
        int number = text.asNumber().getAsInt();
        int last = questions().size();
        return number >= 1 && number <= last
                ? ParsedInput.move(new Ask(sculpture, questions().get(number - 1)))
                : invalid("barbarossa.invalid.question", last);
    }

    private ParsedInput<BarbarossaCommand> guess(int sculpture, InputLine text) {
        Function<InputLine, ParsedInput<BarbarossaCommand>> guess =
                typed -> ParsedInput.move(new Guess(sculpture, typed.text()));
        return text.isEmpty()
                ? followUp(new Guess(sculpture, "?"), List.of(), say("barbarossa.followUp.guess"), guess)
                : guess.apply(text);
    }

    /**
     * Prompts for the rest of a command. If {@code trial}, the command with a placeholder for the rest, is already
     * illegal, it is submitted instead, so that the player gets the table's explanation at once.
     */
    private ParsedInput<BarbarossaCommand> followUp(
            BarbarossaCommand trial,
            List<String> lines,
            String prompt,
            Function<InputLine, ParsedInput<BarbarossaCommand>> then) {
        return view.check(trial).isPresent()
                ? ParsedInput.move(trial)
                : new ParsedInput.FollowUp<>(lines, prompt, then);
    }

    private ParsedInput<BarbarossaCommand> notes(List<Integer> sculptures) {
        return sculptures.isEmpty()
                ? invalid("barbarossa.invalid.emptyStage")
                : new ParsedInput.Info<>(notebook().pages(sculptures));
    }

    private ParsedInput<BarbarossaCommand> topics() {
        List<String> names = sculptDialog.topicList().topics().stream()
                .map(topic -> topic.name(seating.language().locale()))
                .toList();
        return new ParsedInput.Info<>(
                Grid.wrapped("  ", names, seating.language().separator()));
    }

    private ParsedInput<BarbarossaCommand> listQuestions(InputLine filter) {
        return new ParsedInput.Info<>(questionList().lines(filter, Optional.empty()));
    }

    private QuestionList questionList() {
        return new QuestionList(questions(), notebook(), seating.language());
    }

    private List<String> questions() {
        return sculptDialog.topicList().questions(seating.language().locale());
    }

    private Notebook notebook() {
        return new Notebook(view, seating);
    }

    private ParsedInput<BarbarossaCommand> invalid(String key, Object... arguments) {
        return new ParsedInput.Invalid<>(say(key, arguments));
    }

    private String say(String key, Object... arguments) {
        return seating.language().say(key, arguments);
    }
}
