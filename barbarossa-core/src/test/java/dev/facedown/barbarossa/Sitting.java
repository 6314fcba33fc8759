package dev.facedown.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.BarbarossaCommand.Curse;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.suites.Script;
import dev.facedown.suites.Trees;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;

/**
 * A {@link Script} with Barbarossa's own steps. Its seats start on tile 1, so six gems make a lap to the "?" tile, and
 * three reach the letter dwarf.
 *
 * <pre>
 * sculpt          each seat in turn makes all its sculptures: sculpture n has the topic tn, and seat 0 starts
 * solve 2 6       seat 2 curses, guesses sculpture 6 right, and is done if the curse goes on
 * = letter 2 a    the last letter that seat 2 asked for is a; a dash is none
 * = choices 2 ask done    seat 2 has choices of these types
 * </pre>
 */
final class Sitting extends Script<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    Sitting(int players, String rules) {
        super(new BarbarossaSubject(), players, rules);
    }

    /** Plays steps under the standard rules for four: seat n makes sculptures 2n and 2n + 1. */
    static Sitting game(String steps) {
        return game(4, "{}", steps);
    }

    /** The rules may be written with single quotes. */
    static Sitting game(int players, String rules, String steps) {
        Sitting sitting = new Sitting(players, rules.replace('\'', '"'));
        sitting.play(steps);
        return sitting;
    }

    BarbarossaView spectator() {
        return table.view(Viewer.spectator());
    }

    BarbarossaState state() {
        return Barbarossa.state(table.save());
    }

    @Override
    protected void step(List<String> words) {
        if (words.get(0).equals("sculpt")) {
            int each = view(0).sculpturesEach();
            for (int number = 0; number < table.players() * each; number++) {
                table.submit(Seat.of(number / each), new Sculpt("t" + number)).orThrow();
            }
        } else if (words.get(0).equals("solve")) {
            solve(Seat.of(Integer.parseInt(words.get(1))), Integer.parseInt(words.get(2)));
        } else if (words.get(0).equals("=") && words.get(1).equals("letter")) {
            List<Clue> letters = view(Integer.parseInt(words.get(2))).letters();
            Letter last = letters.get(letters.size() - 1).letter().orElseThrow();
            assertThat(last.text().orElse("-")).isEqualTo(words.get(3));
        } else if (words.get(0).equals("=") && words.get(1).equals("choices")) {
            String view = Barbarossa.json().writeView(view(Integer.parseInt(words.get(2))));
            assertThat(Trees.MAPPER.readTree(view).get("choices").findValuesAsString("type"))
                    .isEqualTo(words.subList(3, words.size()));
        } else {
            super.step(words);
        }
    }

    private void solve(Seat seat, int sculpture) {
        table.submit(seat, new Curse()).orThrow();
        table.submit(seat, new Guess(sculpture, "t" + sculpture)).orThrow();
        table.submit(spectator().sculpture(sculpture).maker(), new Judge(true)).orThrow();
        if (spectator().curser().isPresent()) {
            table.submit(seat, new Done()).orThrow();
        }
    }
}
