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
import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.examples.terminal.match.ParsedInput;
import dev.facedown.examples.terminal.match.Seating;
import dev.facedown.examples.terminal.screen.Grid;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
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
        return switch (line.normalized()) {
            case "r", "roll", "振る", "サイコロ" -> ParsedInput.move(new Roll());
            case "d", "done", "pass", "終了", "パス" -> ParsedInput.move(new Done());
            case "c", "curse", "呪い", "呪い石" -> curse();
            case "disallow", "却下" -> ParsedInput.move(new Disallow());
            case "resign", "投了" -> ParsedInput.move(new Resign());
            case "right", "正解" -> ParsedInput.move(new Judge(true));
            case "wrong", "不正解" -> ParsedInput.move(new Judge(false));
            case "y", "yes", "はい" -> ParsedInput.move(isJudging() ? new Judge(true) : new Answer(Reply.YES));
            case "n", "no", "いいえ" -> ParsedInput.move(isJudging() ? new Judge(false) : new Answer(Reply.NO));
            case "notes", "メモ" ->
                notes(view.sculptures().stream()
                        .filter(Sculpture::isOnStage)
                        .map(Sculpture::number)
                        .toList());
            case "questions", "質問一覧" -> new ParsedInput.Info<>(notebook().questions(questions(), Optional.empty()));
            case "topics", "お題" -> topics();
            default -> withArguments(line);
        };
    }

    private ParsedInput<BarbarossaCommand> withArguments(InputLine line) {
        InputLine rest = line.rest();
        return switch (line.firstWord()) {
            case "make", "sculpt", "作る" -> sculptDialog.chooseOwn(rest.text(), view);
            case "gems", "gem", "spend", "宝石" ->
                rest.asNumber().isPresent()
                        ? ParsedInput.move(new SpendGems(rest.asNumber().getAsInt()))
                        : invalid("Say how many gems, as in: gems 3", "宝石の数を続けてください。例: gems 3");
            case "letter", "l", "文字" -> withSculpture(rest, this::letter);
            case "ask", "a", "質問" -> withSculpture(rest, this::ask);
            case "guess", "g", "解答" -> withSculpture(rest, this::guess);
            case "notes", "メモ" -> withSculpture(rest, (number, more) -> notes(List.of(number)));
            case "curse", "c", "呪い", "呪い石" -> curseBy(rest.asNumber().orElse(0));
            default -> line.asNumber().isPresent() ? number(line.asNumber().getAsInt()) : reply(line);
        };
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

    private ParsedInput<BarbarossaCommand> reply(InputLine line) {
        for (Reply reply : Reply.values()) {
            for (Language language : Language.values()) {
                if (Letters.match(Notebook.name(reply, language), line.text())) {
                    return ParsedInput.move(new Answer(reply));
                }
            }
        }
        return ParsedInput.unknown(seating.language());
    }

    private ParsedInput<BarbarossaCommand> curse() {
        return view.viewer() instanceof Seat
                ? ParsedInput.move(new Curse())
                : invalid("Say who curses, by their number, as in: curse 2", "呪い石を使う人の番号を続けてください。例: curse 2");
    }

    private ParsedInput<BarbarossaCommand> curseBy(int player) {
        if (!seating.isHotSeat()) {
            return invalid("Type curse alone. You choose a sculpture next.", "curse とだけ入力してください。作品はその後で選びます。");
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
                : invalid("The number of a sculpture on the stage must come next.", "続けて、ステージにある作品の番号を入力してください。");
    }

    private ParsedInput<BarbarossaCommand> letter(int sculpture, InputLine position) {
        if (!position.isEmpty()) {
            return letterAt(sculpture, position);
        }
        return followUp(
                new AskLetter(sculpture, 1, From.START),
                List.of(),
                say("Which letter (1 is the first, -1 the last)", "何文字目（1は最初、-1は最後）"),
                typed -> letterAt(sculpture, typed));
    }

    private ParsedInput<BarbarossaCommand> letterAt(int sculpture, InputLine position) {
        if (position.asNumber().isEmpty()) {
            return invalid(
                    "A position is a number: 1 for the first letter, -1 for the last.",
                    "位置は数字で入力してください（1は最初、-1は最後の文字）。");
        }
        int signed = position.asNumber().getAsInt();
        return ParsedInput.move(new AskLetter(sculpture, Math.abs(signed), signed < 0 ? From.END : From.START));
    }

    private ParsedInput<BarbarossaCommand> ask(int sculpture, InputLine text) {
        if (!text.isEmpty()) {
            return question(sculpture, text);
        }
        return followUp(
                new Ask(sculpture, "?"),
                notebook().questions(questions(), Optional.of(view.sculpture(sculpture))),
                seating.isHuman(view.sculpture(sculpture).maker())
                        ? say("A number, or your own question", "番号か、自分の質問")
                        : say("A number (a bot knows only these)", "番号（ボットはこの質問にだけ答えます）"),
                typed -> question(sculpture, typed));
    }

    private ParsedInput<BarbarossaCommand> question(int sculpture, InputLine text) {
        if (text.asNumber().isEmpty()) {
            return ParsedInput.move(new Ask(sculpture, text.text()));
        }
        int number = text.asNumber().getAsInt();
        int last = questions().size();
        return number >= 1 && number <= last
                ? ParsedInput.move(new Ask(sculpture, questions().get(number - 1)))
                : invalid("The questions are numbered from 1 to " + last + ".", "質問の番号は1〜" + last + "です。");
    }

    private ParsedInput<BarbarossaCommand> guess(int sculpture, InputLine text) {
        Function<InputLine, ParsedInput<BarbarossaCommand>> guess =
                typed -> ParsedInput.move(new Guess(sculpture, typed.text()));
        return text.isEmpty()
                ? followUp(new Guess(sculpture, "?"), List.of(), say("Your guess", "答え"), guess)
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
                ? invalid("The stage is empty.", "ステージに作品がありません。")
                : new ParsedInput.Info<>(notebook().pages(sculptures));
    }

    private ParsedInput<BarbarossaCommand> topics() {
        List<String> names = sculptDialog.topicList().topics().stream()
                .map(topic -> topic.name(seating.language().locale()))
                .toList();
        return new ParsedInput.Info<>(Grid.wrapped("  ", names, say(", ", "、")));
    }

    private boolean isJudging() {
        return view.phase() == Phase.JUDGING;
    }

    private List<String> questions() {
        return sculptDialog.topicList().questions(seating.language().locale());
    }

    private Notebook notebook() {
        return new Notebook(view, seating);
    }

    private ParsedInput<BarbarossaCommand> invalid(String english, String japanese) {
        return new ParsedInput.Invalid<>(say(english, japanese));
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
