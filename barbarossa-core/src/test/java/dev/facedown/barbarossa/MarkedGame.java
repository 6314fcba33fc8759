package dev.facedown.barbarossa;

import static dev.facedown.barbarossa.Styles.any;

import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.suites.Subject;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A random game, whole or in part, in which each move's text has a marker that no other text has. */
final class MarkedGame {
    final Table<BarbarossaCommand, BarbarossaEvent, BarbarossaView> table;
    final List<Text> texts = new ArrayList<>();

    /** A guess that copies the topic has the marker of its sculpture, and none of its own. */
    record Text(long version, Seat author, int sculpture, BarbarossaCommand command) {
        String marker() {
            return markerOf(version);
        }
    }

    MarkedGame(Random random) {
        Subject.SetUp setUp = new BarbarossaSubject().setUp(random);
        String rules = setUp.rules().replaceFirst("\\{", random.nextInt(3) == 0 ? "{\"language\":\"tr\"," : "{");
        table = Barbarossa.type()
                .table(setUp.players(), rules)
                .random(RandomSource.seeded(random.nextInt()))
                .open();
        var policy = Styles.policy(random);
        for (int left = 5 + random.nextInt(120); left > 0 && !table.isOver(); left--) {
            Seat awaited = any(table.awaiting(), random);
            Seat anyone = Seat.of(random.nextInt(table.players()));
            Seat seat = policy.choose(table.view(anyone), random).isPresent() ? anyone : awaited;
            Optional<BarbarossaCommand> command = policy.choose(table.view(seat), random);
            if (table.view(seat).waitingGuess().isPresent() && random.nextInt(8) == 0) {
                table.submit(awaited, new Resign()).orThrow();
            } else if (random.nextInt(30) == 0) {
                table.timeOut(awaited, table.version()).orThrow();
            } else if (command.isPresent()) {
                table.submit(Request.of(seat, marked(command.get(), seat, random))
                                .withId("id" + left))
                        .orThrow();
            }
        }
        if (random.nextInt(4) == 0) {
            table.abort();
        }
    }

    private static String markerOf(long version) {
        return "zq" + version + "qz";
    }

    private BarbarossaCommand marked(BarbarossaCommand command, Seat seat, Random random) {
        long version = table.version() + 1;
        String marker = markerOf(version);
        if (command instanceof Sculpt) {
            Sculpt sculpt = new Sculpt(marker, any(List.of("", marker + "r"), random), List.of(marker + "s"), marker);
            return noted(new Text(version, seat, table.view(seat).sculptures().size(), sculpt));
        } else if (command instanceof Ask ask) {
            return noted(new Text(version, seat, ask.sculpture(), new Ask(ask.sculpture(), marker + "?")));
        } else if (command instanceof Guess guess) {
            String text = random.nextBoolean() ? texts.get(guess.sculpture()).marker() : marker;
            return noted(new Text(version, seat, guess.sculpture(), new Guess(guess.sculpture(), text)));
        }
        return command;
    }

    private BarbarossaCommand noted(Text text) {
        texts.add(text);
        return text.command();
    }

    /** Returns what has become of a guess. */
    Attempt.Status statusOf(Text guess) {
        long earlier = texts.stream()
                .filter(text -> text.command() instanceof Guess && text.sculpture() == guess.sculpture())
                .filter(text -> text.version() < guess.version())
                .count();
        List<Attempt> settled =
                table.view(guess.author()).sculpture(guess.sculpture()).attempts();
        return earlier < settled.size() ? settled.get((int) earlier).status() : Attempt.Status.WAITING;
    }
}
