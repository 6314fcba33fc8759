package dev.facedown.barbarossa.bot;

import static dev.facedown.barbarossa.bot.BarbarossaBots.casual;
import static dev.facedown.barbarossa.bot.BarbarossaBots.random;
import static java.util.Locale.ENGLISH;
import static java.util.Locale.JAPANESE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.Question;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.Sculpture;
import dev.facedown.barbarossa.Tile;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WholeGamesTest {
    private static final BarbarossaRules STANDARD = BarbarossaRules.standard();
    private static final TopicList LIST = TopicList.standard();

    @Test
    void aCasualBotBeatsThreeRandomOnesInNineGamesOfTen() {
        long wins = IntStream.range(0, 40)
                .filter(game -> BotGame.play(
                                4, STANDARD, game, (seat, luck) -> seat == game % 4 ? casual(luck) : random(luck))
                        .winners()
                        .equals(List.of(Seat.of(game % 4))))
                .count();
        assertThat(wins).isGreaterThanOrEqualTo(36);
    }

    @ParameterizedTest
    @EnumSource
    void fourCasualBotsPlaceEightPegsAGameThoughTheySpeakTwoLanguages(Judging judging) {
        BarbarossaRules rules = BarbarossaRules.builder().judging(judging).build();
        int pegs = IntStream.range(0, 10)
                .map(game -> BotGame.play(
                                4, rules, game, (seat, luck) -> casual(luck, LIST, seat % 2 == 0 ? ENGLISH : JAPANESE))
                        .pegsUsed())
                .sum();
        assertThat(pegs).isGreaterThanOrEqualTo(80);
    }

    @Test
    void seatedBotsPlayATableToItsEndAndCurseOnTheWay() {
        var table = Barbarossa.table(4, STANDARD).random(RandomSource.seeded(0)).open();
        for (int seat = 0; seat < 4; seat++) {
            table.seat(Seat.of(seat), casual(RandomSource.seeded(1 + seat)));
        }
        BarbarossaView end = table.view(Seat.of(0));
        assertThat(end.isOver()).isTrue();
        assertThat(end.seats()).anyMatch(player -> player.stones() < STANDARD.curseStones());
    }

    @Test
    void aNewBotAtEveryMovePlaysTheSameGame() {
        for (int game = 0; game < 2; game++) {
            assertThat(BotGame.play(
                            4,
                            STANDARD,
                            game,
                            (seat, luck) -> view -> (seat == 0 ? random(luck) : casual(luck)).choose(view)))
                    .isEqualTo(
                            BotGame.play(4, STANDARD, game, (seat, luck) -> seat == 0 ? random(luck) : casual(luck)));
        }
    }

    @Test
    void everyBotAnswersTruthfullyAndShowsItsTopicsClue() {
        BarbarossaView end = BotGame.play(6, STANDARD, 1, (seat, luck) -> seat < 3 ? random(luck) : casual(luck));
        for (Sculpture sculpture : end.sculptures()) {
            Topic topic = Scenario.standardTopic(sculpture.topic().orElseThrow());
            assertThat(sculpture.shape()).contains(topic.clue(ENGLISH));
            assertThat(sculpture.questions())
                    .filteredOn(question -> question.status() == Question.Status.ANSWERED)
                    .allSatisfy(question -> assertThat(question.answer()).contains(topic.answer(question.text())));
        }
        assertThat(end.sculptures())
                .filteredOn(sculpture -> sculpture.questions().stream()
                        .anyMatch(question -> question.status() == Question.Status.ANSWERED))
                .as("sculptures with an answer, by a random maker and by a casual one")
                .anyMatch(sculpture -> sculpture.maker().index() < 3)
                .anyMatch(sculpture -> sculpture.maker().index() >= 3);
    }

    @Test
    void casualBotsRepeatNoQuestionAndNoLetter() {
        for (int game = 0; game < 5; game++) {
            List<Sculpture> sculptures = BotGame.play(4, STANDARD, game, (seat, luck) -> casual(luck))
                    .sculptures();
            assertThat(sculptures)
                    .anyMatch(sculpture -> sculpture.clues().size() > 1)
                    .anyMatch(sculpture -> sculpture.questions().size() > 1);
            for (Sculpture sculpture : sculptures) {
                assertThat(sculpture.clues()).doesNotHaveDuplicates();
                assertThat(sculpture.questions()).extracting(Question::text).doesNotHaveDuplicates();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("options")
    void botsFinishTheGameUnderEveryOptionBesideAPersonWhoMisleadsAndResigns(BarbarossaRules rules) {
        boolean resigned = false;
        for (int players = 3; players <= 6; players++) {
            BarbarossaView end = BotGame.play(players, rules, players, (seat, luck) -> switch (seat) {
                case 1 -> unruly(luck);
                case 3 -> random(luck, LIST, JAPANESE);
                default -> casual(luck);
            });
            assertThat(end.winners()).isNotEmpty();
            resigned |= end.seat(Seat.of(1)).status() == BarbarossaView.Status.RESIGNED;
        }
        assertThat(resigned).as("the person resigned in some game").isTrue();
    }

    static Stream<BarbarossaRules> options() {
        return Stream.of(
                        BarbarossaRules.builder(),
                        BarbarossaRules.builder().judging(Judging.AUTOMATIC).curseQuestions(false),
                        BarbarossaRules.builder().maxQuestions(0),
                        BarbarossaRules.builder().maxQuestions(1).curseStones(20),
                        BarbarossaRules.builder().gems(0).maxGems(0).curseStones(0),
                        BarbarossaRules.builder().gems(Integer.MAX_VALUE).maxGems(Integer.MAX_VALUE),
                        BarbarossaRules.builder().ring(List.of(Tile.GHOST, Tile.QUESTION)),
                        BarbarossaRules.builder().goal(1).floor(0).pegTable(List.of(0)),
                        BarbarossaRules.builder().guessPoints(List.of(0, 0)).unsolvedPenalties(List.of(0, 0)))
                .map(BarbarossaRules.Builder::build);
    }

    @ParameterizedTest
    @ValueSource(strings = {"anvil", "anvil\nbell\ncup\ndrum", "trait: a | Is it?\nanvil | | | | a\n| 鐘 | かね"})
    void botsSolveAHostsTinyList(String text) {
        TopicList tiny = TopicList.parse(text);
        BarbarossaView end = BotGame.play(
                3, STANDARD, 1, (seat, luck) -> seat == 0 ? random(luck, tiny, ENGLISH) : casual(luck, tiny, ENGLISH));
        assertThat(end.pegsUsed()).isGreaterThanOrEqualTo(6);
    }

    @Test
    void botsWhoKnowNoneOfEachOthersTopicsSpellSomeOutAndTryNoGuessTwice() {
        List<TopicList> lists = Stream.of("ant\nbee\ncow", "dog\neel\nfox", "gnu\nhen\nibis")
                .map(TopicList::parse)
                .toList();
        BarbarossaView end = BotGame.play(
                3,
                BarbarossaRules.builder().goal(200).build(),
                1,
                (seat, luck) -> casual(luck, lists.get(seat), ENGLISH));
        assertThat(end.pegsUsed()).isEqualTo(13);
        // Each of the two others has three topics to try, and then the one that it has spelled.
        assertThat(end.sculptures())
                .allSatisfy(sculpture -> assertThat(sculpture.attempts()).hasSizeLessThanOrEqualTo(2 * 4));
    }

    /** Sculpts off the list, asks in its own words, answers anything, and may walk out. */
    private static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> unruly(RandomSource luck) {
        var otherwise = random(luck);
        return view -> {
            // Luck alone leaves some options with no resignation, so a table of six always has one.
            if (view.seats().size() == 6
                    && view.sculpturesLeft() == 0
                    && view.check(new BarbarossaCommand.Resign()).isEmpty()) {
                return Optional.of(new BarbarossaCommand.Resign());
            }
            Optional<BarbarossaCommand> usual = otherwise.choose(view);
            return usual.map(command -> {
                if (luck.nextInt(60) == 0) {
                    return new BarbarossaCommand.Resign();
                } else if (command instanceof BarbarossaCommand.Sculpt) {
                    return new BarbarossaCommand.Sculpt(luck.nextInt(2) == 0 ? "Straßenbahn" : "👨‍👩‍👧");
                } else if (command instanceof BarbarossaCommand.Ask ask) {
                    return new BarbarossaCommand.Ask(ask.sculpture(), "Would {0} like %s?");
                } else if (command instanceof BarbarossaCommand.Answer) {
                    int reply = luck.nextInt(Reply.values().length + 1);
                    return reply == 0
                            ? new BarbarossaCommand.Disallow()
                            : new BarbarossaCommand.Answer(
                                    List.of(Reply.values()).get(reply - 1));
                }
                return command;
            });
        };
    }
}
