package dev.facedown.examples.embedding;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.embedding.MockChat.Post;
import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.host.Match;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Delayed;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class ChatGameTest {
    private final MockChat chat = new MockChat();
    private final Storage storage = Storage.inMemory();
    private final ScheduledThreadPoolExecutor scheduler = new ScheduledThreadPoolExecutor(1);
    private ChatGame bot = new ChatGame(chat, storage, scheduler);

    @AfterEach
    void close() {
        bot.close();
        scheduler.shutdown();
        chat.assertWithinLimits();
    }

    private Match<?, ?, ?> start(String game, String rules, String... users) {
        var people = Stream.of(users).map(Occupant::person).toList();
        Match<?, ?, ?> match =
                bot.start(GameType.named(game), MatchSetup.of(people).rules(rules));
        settle();
        return match;
    }

    /** Waits for the scheduler's one thread to run out of work that is due. A task of the host's may hand it another. */
    private void settle() {
        Callable<Boolean> busy =
                () -> scheduler.getQueue().stream().anyMatch(task -> ((Delayed) task).getDelay(NANOSECONDS) <= 0);
        try {
            while (scheduler.submit(busy).get()) {}
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    private void restart() {
        bot.close();
        bot = new ChatGame(chat, storage, scheduler);
    }

    private String callback(String user, String label) {
        List<Chat.Key> keys = chat.lastTo(user).keys();
        return keys.stream()
                .filter(key -> key.label().startsWith(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError(label + " is not among " + keys))
                .callback();
    }

    private void click(String user, String... labels) {
        for (String label : labels) {
            bot.onClick(user, callback(user, label));
            settle();
        }
    }

    private void type(String user, String... texts) {
        for (String text : texts) {
            assertThat(bot.onText(user, text)).isTrue();
            settle();
        }
    }

    private static String[] users(int count, String... languages) {
        return IntStream.range(0, count)
                .mapToObj(seat -> languages[seat % languages.length] + Integer.toHexString(seat))
                .toArray(String[]::new);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "skull      | 12 | {\"maxPlayers\":12,\"winsNeeded\":1}",
                "barbarossa |  6 | {\"goal\":12}",
                "highRoll   |  3 | {}"
            })
    void clicksAndRepliesFinishAGameInEveryLanguageThoughTheBotRestarts(String game, int players, String rules) {
        String[] users = users(players, "de", "ja", "en");
        String id = start(game, rules, users).id();
        Random random = new Random(1);
        while (!isOver()) {
            String user = users[random.nextInt(players)];
            List<Chat.Key> keys = chat.lastTo(user).keys();
            if (!bot.onText(user, "@everyone *" + random.nextInt(3) + " a_b") && !keys.isEmpty()) {
                bot.onClick(user, keys.get(random.nextInt(keys.size())).callback());
            } else if (random.nextInt(50) == 0) {
                settle();
                restart();
                Stream.of(users).forEach(each -> bot.show(each, id));
            }
            settle();
        }
        assertThat(chat.lastTo("de0").text()).endsWith(game.equals("highRoll") ? "over." : "Das Spiel ist zu Ende.");
        assertThat(chat.lastTo("de0").keys()).isEmpty();
    }

    private boolean isOver() {
        return chat.lastTo("en2").text().endsWith("The game is over.");
    }

    @Test
    void aGameOpensWithItsOwnRulesAndTheBoard() {
        String rules = "{\"winsNeeded\":4}";
        GameType<?, ?, ?> type = start("skull", rules, users(3, "en")).type();
        var narrator = type.narrator(chat.languageOf("en0"));
        List<Message> help = type.howToPlay(rules);
        assertThat(help).isNotEqualTo(type.howToPlay("{}"));
        assertThat(String.join("\n", postsTo("en0")))
                .startsWith("Skull\n")
                .contains(help.stream().map(narrator::say).toList())
                .contains(chat.escape(chat.nameOf("en1")))
                .endsWith("Place a disc face down.");
    }

    private List<String> postsTo(String user) {
        return chat.posts.stream()
                .filter(post -> post.user().equals(user))
                .map(Post::text)
                .toList();
    }

    @Test
    void aClickWorksAfterARestartOnceAndOnlyForAPlayer() {
        String id = start("skull", "{\"starter\":0}", users(3, "en")).id();
        String flower = callback("en0", "Place a flower");
        restart();
        int posts = chat.posts.size();
        bot.onClick("en9", flower);
        bot.onClick("en0", "0:" + flower);
        bot.onClick("en0", flower.replace(id, "0".repeat(32)));
        settle();
        assertThat(chat.posts).hasSize(posts);

        click("en1", "Place the skull");
        click("en2", "Place a flower");
        bot.onClick("en0", flower);
        settle();
        assertThat(chat.lastTo("en0").text()).startsWith("You placed a flower.");
        assertThat(String.join("\n", postsTo("en2"))).doesNotContain("placed a skull");

        // The same button is on offer again, so only its version tells that this click is old.
        assertThat(callback("en0", "Place a flower")).isEqualTo(flower.replaceFirst("0:", "3:"));
        bot.onClick("en0", flower);
        assertThat(chat.lastTo("en0").text()).startsWith("The game has moved on");
    }

    @Test
    void everyBidOfTwelvePlayersHasItsButton() {
        String[] users = users(12, "en");
        var match = start("skull", "{\"maxPlayers\":12,\"starter\":0}", users);
        for (String disc : List.of("Place a flower", "Place a flower", "Place a flower", "Place the skull")) {
            Stream.of(users).forEach(user -> click(user, disc));
        }
        click("en0", "More: Bid 25", "Bid 48");
        assertThat(match.table().version()).isEqualTo(49);
        assertThat(chat.lastTo("en0").text()).startsWith("You bid 48.");
    }

    @Test
    void aRefusedReplyIsExplainedAndTheMenuComesAgain() {
        start("barbarossa", "{}", users(3, "en"));
        assertThat(bot.onText("en0", "hello")).isFalse();
        click("en0", "Make a sculpture");
        type("en0", " ");
        assertThat(chat.lastTo("en0").text()).startsWith("The topic is blank.");
        assertThat(chat.lastTo("en0").keys()).map(Chat.Key::label).containsExactly("Make a sculpture");
    }

    @Test
    void theLongestTextsAndASixPlayerEndingInGermanFitTheLimits() {
        String[] users = users(6, "de");
        var match = start("barbarossa", "{}", users);
        for (String user : users) {
            while (!chat.lastTo(user).keys().isEmpty()
                    && chat.lastTo(user).keys().get(0).label().contains("kulptur")) {
                click(user, "");
                type(user, "_a".repeat(50), "*".repeat(2_048));
            }
        }
        click("de1", "");
        click("de1", "Eine Frage", "");
        type("de1", "\u202E" + "_\u2069".repeat(249));
        assertThat(chat.lastTo("de0").text()).contains("\\_\u2069".repeat(249));

        int before = postsTo("de0").size();
        Stream.of(users).skip(1).forEach(user -> bot.resign(user, match.id()));
        settle();
        List<String> ending = postsTo("de0").subList(before, postsTo("de0").size());
        assertThat(String.join("\n", ending)).hasSizeGreaterThan(2_000).endsWith("Das Spiel ist zu Ende.");
    }

    @Test
    void aBotsMovesArePostedToo() throws InterruptedException {
        var seats = List.of(Occupant.person("en0"), Occupant.bot("casual"), Occupant.bot("strong"));
        bot.start(GameType.named("skull"), MatchSetup.of(seats).botPause(Duration.ZERO));
        while (postsTo("en0").stream()
                        .filter(text -> text.matches("Player [23] placed a disc."))
                        .count()
                < 2) {
            Thread.sleep(10);
        }
        assertThat(chat.posts).map(Post::user).containsOnly("en0");
    }
}
