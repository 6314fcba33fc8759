package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaState;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Reply;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.Locale;
import java.util.Optional;

/** A four-player game just after sculpting, with Ann to move. Ben made sculptures 2 and 3, and Cal 4 and 5. */
final class Scenario {
    static final Seat ANN = Seat.of(0);
    static final Seat BEN = Seat.of(1);
    static final Seat CAL = Seat.of(2);
    static final int BENS_SCULPTURE = 2;

    private final TopicList list;
    private BarbarossaState state;

    Scenario(TopicList list, BarbarossaRules rules, BarbarossaCommand.Sculpt bens) {
        this.list = list;
        state = Barbarossa.start(4, rules, RandomSource.scripted());
        for (int sculpture = 0; sculpture < 8; sculpture++) {
            play(Seat.of(sculpture / 2), sculpture == BENS_SCULPTURE ? bens : new BarbarossaCommand.Sculpt("gizmo"));
        }
    }

    /** Finds a topic of the standard list by its usual English name. */
    static Topic standardTopic(String name) {
        return TopicList.standard().topics().stream()
                .filter(topic -> topic.name(Locale.ENGLISH).equals(name))
                .findAny()
                .orElseThrow();
    }

    Scenario play(Seat seat, BarbarossaCommand command) {
        state = state.play(seat, command, RandomSource.scripted()).orThrow().state();
        return this;
    }

    /** Ann goes once round the ring, to step 1. */
    Scenario toStepOne() {
        return play(ANN, new BarbarossaCommand.SpendGems(6));
    }

    /** Ann asks about Ben's first sculpture. */
    Scenario asked(String question, Reply reply) {
        return play(ANN, new BarbarossaCommand.Ask(BENS_SCULPTURE, question))
                .play(BEN, new BarbarossaCommand.Answer(reply));
    }

    BarbarossaView view(Seat seat) {
        return state.view(seat);
    }

    /** What a casual bot that has only now sat down would do. */
    Optional<BarbarossaCommand> choice(Seat seat) {
        return choice(seat, Locale.ENGLISH);
    }

    Optional<BarbarossaCommand> choice(Seat seat, Locale locale) {
        return BarbarossaBots.casual(RandomSource.seeded(1), list, locale).choose(view(seat));
    }
}
