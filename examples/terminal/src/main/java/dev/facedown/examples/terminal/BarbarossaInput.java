package dev.facedown.examples.terminal;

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
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What can be typed in Barbarossa. It makes a command of whatever it can, and leaves the judging to the table. */
record BarbarossaInput(BarbarossaView view, Seating seating, Workshop workshop) {
    Meaning<BarbarossaCommand> read(Typed line) {
        return switch (line.phrase()) {
            case "r", "roll", "振る", "サイコロ" -> Meaning.move(new Roll());
            case "d", "done", "pass", "終了", "パス" -> Meaning.move(new Done());
            case "c", "curse", "呪い", "呪い石" -> curse();
            case "disallow", "却下" -> Meaning.move(new Disallow());
            case "resign", "投了" -> Meaning.move(new Resign());
            case "right", "正解" -> Meaning.move(new Judge(true));
            case "wrong", "不正解" -> Meaning.move(new Judge(false));
            case "y", "yes", "はい" -> Meaning.move(isJudging() ? new Judge(true) : new Answer(Reply.YES));
            case "n", "no", "いいえ" -> Meaning.move(isJudging() ? new Judge(false) : new Answer(Reply.NO));
            case "notes", "メモ" ->
                notes(view.sculptures().stream()
                        .filter(Sculpture::isOnStage)
                        .map(Sculpture::number)
                        .toList());
            case "questions", "質問一覧" -> new Meaning.Page<>(notebook().questions(questions(), Optional.empty()));
            case "topics", "お題" -> topics();
            default -> withArguments(line);
        };
    }

    private Meaning<BarbarossaCommand> withArguments(Typed line) {
        Typed rest = line.rest();
        return switch (line.word()) {
            case "make", "sculpt", "作る" -> workshop.make(rest.text(), view);
            case "gems", "gem", "spend", "宝石" ->
                rest.onlyNumber().isPresent()
                        ? Meaning.move(new SpendGems(rest.onlyNumber().getAsInt()))
                        : mistake("Say how many gems, as in: gems 3", "宝石の数を続けてください。例: gems 3");
            case "letter", "l", "文字" -> aimed(rest, this::letter);
            case "ask", "a", "質問" -> aimed(rest, this::ask);
            case "guess", "g", "解答" -> aimed(rest, this::guess);
            case "notes", "メモ" -> aimed(rest, (number, more) -> notes(List.of(number)));
            case "curse", "c", "呪い", "呪い石" -> curseBy(rest.onlyNumber().orElse(0));
            default -> line.onlyNumber().isPresent() ? number(line.onlyNumber().getAsInt()) : reply(line);
        };
    }

    /** A number alone means whatever the phase calls for. */
    private Meaning<BarbarossaCommand> number(int number) {
        if (view.sculpturesLeft() > 0) {
            return workshop.take(number, view);
        } else if (view.phase() == Phase.MOVING) {
            return Meaning.move(new SpendGems(number));
        }
        List<Reply> answers =
                view.choice(Choice.Type.ANSWER).map(Choice::answers).orElse(List.of());
        return number >= 1 && number <= answers.size()
                ? Meaning.move(new Answer(answers.get(number - 1)))
                : Meaning.unknown(seating.language());
    }

    private Meaning<BarbarossaCommand> reply(Typed line) {
        for (Reply reply : Reply.values()) {
            for (Language language : Language.values()) {
                if (Letters.match(Notebook.name(reply, language), line.text())) {
                    return Meaning.move(new Answer(reply));
                }
            }
        }
        return Meaning.unknown(seating.language());
    }

    private Meaning<BarbarossaCommand> curse() {
        return view.viewer() instanceof Seat
                ? Meaning.move(new Curse())
                : mistake("Say who curses, by their number, as in: curse 2", "呪い石を使う人の番号を続けてください。例: curse 2");
    }

    private Meaning<BarbarossaCommand> curseBy(int player) {
        if (!seating.isHotSeat()) {
            return mistake("Type curse alone. You choose a sculpture next.", "curse とだけ入力してください。作品はその後で選びます。");
        }
        return seating.has(player)
                ? new Meaning.Move<>(new Curse(), Optional.of(Seating.numbered(player)))
                : seating.noSuchPlayer();
    }

    /** Reads a sculpture's number, which is from 1 on the screen and from 0 in a command. */
    private Meaning<BarbarossaCommand> aimed(Typed rest, BiFunction<Integer, Typed, Meaning<BarbarossaCommand>> then) {
        int number = rest.number().orElse(0);
        return number >= 1 && number <= view.sculptures().size()
                ? then.apply(number - 1, rest.rest())
                : mistake("The number of a sculpture on the stage must come next.", "続けて、ステージにある作品の番号を入力してください。");
    }

    private Meaning<BarbarossaCommand> letter(int sculpture, Typed position) {
        if (!position.isEmpty()) {
            return letterAt(sculpture, position);
        }
        return followUp(
                new AskLetter(sculpture, 1, From.START),
                List.of(),
                say("Which letter (1 is the first, -1 the last)", "何文字目（1は最初、-1は最後）"),
                typed -> letterAt(sculpture, typed));
    }

    private Meaning<BarbarossaCommand> letterAt(int sculpture, Typed position) {
        if (position.onlyNumber().isEmpty()) {
            return mistake(
                    "A position is a number: 1 for the first letter, -1 for the last.",
                    "位置は数字で入力してください（1は最初、-1は最後の文字）。");
        }
        int signed = position.onlyNumber().getAsInt();
        return Meaning.move(new AskLetter(sculpture, Math.abs(signed), signed < 0 ? From.END : From.START));
    }

    private Meaning<BarbarossaCommand> ask(int sculpture, Typed text) {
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

    private Meaning<BarbarossaCommand> question(int sculpture, Typed text) {
        if (text.onlyNumber().isEmpty()) {
            return Meaning.move(new Ask(sculpture, text.text()));
        }
        int number = text.onlyNumber().getAsInt();
        int last = questions().size();
        return number >= 1 && number <= last
                ? Meaning.move(new Ask(sculpture, questions().get(number - 1)))
                : mistake("The questions are numbered from 1 to " + last + ".", "質問の番号は1〜" + last + "です。");
    }

    private Meaning<BarbarossaCommand> guess(int sculpture, Typed text) {
        Function<Typed, Meaning<BarbarossaCommand>> guess = typed -> Meaning.move(new Guess(sculpture, typed.text()));
        return text.isEmpty()
                ? followUp(new Guess(sculpture, "?"), List.of(), say("Your guess", "答え"), guess)
                : guess.apply(text);
    }

    /** Asks for the rest of a command, unless the table would refuse it whatever that is. Then it hears why. */
    private Meaning<BarbarossaCommand> followUp(
            BarbarossaCommand trial,
            List<String> lines,
            String prompt,
            Function<Typed, Meaning<BarbarossaCommand>> then) {
        return view.check(trial).isPresent() ? Meaning.move(trial) : new Meaning.Question<>(lines, prompt, then);
    }

    private Meaning<BarbarossaCommand> notes(List<Integer> sculptures) {
        return sculptures.isEmpty()
                ? mistake("The stage is empty.", "ステージに作品がありません。")
                : new Meaning.Page<>(notebook().pages(sculptures));
    }

    private Meaning<BarbarossaCommand> topics() {
        List<String> names = workshop.list().topics().stream()
                .map(topic -> topic.name(seating.language().locale()))
                .toList();
        return new Meaning.Page<>(Grid.wrapped("  ", names, say(", ", "、")));
    }

    private boolean isJudging() {
        return view.phase() == Phase.JUDGING;
    }

    private List<String> questions() {
        return workshop.list().questions(seating.language().locale());
    }

    private Notebook notebook() {
        return new Notebook(view, seating);
    }

    private Meaning<BarbarossaCommand> mistake(String english, String japanese) {
        return new Meaning.Mistake<>(say(english, japanese));
    }

    private String say(String english, String japanese) {
        return seating.language().say(english, japanese);
    }
}
