package dev.facedown.examples.lab.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** Games in which casual bots face a stand-in for a person, who sculpts topics of their own choosing. */
final class FreeTopicGames {
    private static final Seat PERSON = Seat.of(0);

    private final Locale language;
    private final RandomSource random;
    private final LongStream.Builder nanosByDecision = LongStream.builder();

    FreeTopicGames(Locale language, long seed) {
        this.language = language;
        this.random = RandomSource.seeded(seed);
    }

    /** One bot has some 300 turns, for letters and guesses but no question. Returns the sculpture. */
    Sculpture byLettersAlone(Sculpt topic) {
        BarbarossaRules rules = BarbarossaRules.builder()
                .ring(List.of(Tile.DWARF, Tile.QUESTION, Tile.DRAGON))
                .maxQuestions(0)
                .goal(200)
                .build();
        var person = person(List.of(topic), UnaryOperator.identity());
        BarbarossaView end = play(rules, List.of(idle(person), casual(), idle(casual())));
        return personsSculptures(end).get(0);
    }

    /** A standard game with three bots. Returns the person's two sculptures. */
    List<Sculpture> inAStandardGame(List<Sculpt> topics, boolean answers) {
        var person = person(
                topics,
                answer -> answers
                        ? Lineup.sometimesFlipAnswer(answer, random)
                        : new BarbarossaCommand.Answer(Reply.DONT_KNOW));
        return personsSculptures(play(BarbarossaRules.standard(), List.of(person, casual(), casual(), casual())));
    }

    /** Returns how long each of the bots' decisions took. It ends the games. */
    LongStream nanosByDecision() {
        return nanosByDecision.build();
    }

    private static List<Sculpture> personsSculptures(BarbarossaView end) {
        return end.sculptures().stream()
                .filter(sculpture -> sculpture.maker().equals(PERSON))
                .toList();
    }

    private Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> casual() {
        return BarbarossaBots.casual(random, TopicList.standard(), language);
    }

    /** Plays as a bot does, but sculpts these topics first, and has its answers changed. */
    private Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> person(
            List<Sculpt> topics, UnaryOperator<BarbarossaCommand> changeAnswer) {
        var bot = casual();
        return view -> bot.choose(view).map(command -> {
            if (command instanceof Sculpt && view.riddles().size() < topics.size()) {
                return topics.get(view.riddles().size());
            }
            return command instanceof BarbarossaCommand.Answer ? changeAnswer.apply(command) : command;
        });
    }

    /** Sculpts, moves and judges, but tries to solve nothing. */
    private static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> idle(
            Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> maker) {
        return view -> view.awaiting().stream().noneMatch(view.viewer()::equals)
                ? Optional.empty()
                : switch (view.phase()) {
                    case SCULPTING, JUDGING -> maker.choose(view);
                    case MOVING -> Optional.of(new BarbarossaCommand.Roll());
                    default -> Optional.of(new BarbarossaCommand.Done());
                };
    }

    private BarbarossaView play(
            BarbarossaRules rules, List<Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView>> seats) {
        return BotGame.play(rules, seats.stream().map(this::timed).toList(), random);
    }

    private Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> timed(
            Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> bot) {
        return view -> {
            long start = System.nanoTime();
            Optional<BarbarossaCommand> command = bot.choose(view);
            nanosByDecision.add(System.nanoTime() - start);
            return command;
        };
    }
}
