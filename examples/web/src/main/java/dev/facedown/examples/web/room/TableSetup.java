package dev.facedown.examples.web.room;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a table's creator chose. It never changes.
 *
 * @param rules JSON, with every option's value
 * @param turnSeconds 0 for no timers
 * @param language what the bots speak
 * @param hints whether players may ask what a bot would do
 * @param revealSecrets whether everyone may read every secret once the game is over
 */
public record TableSetup(
        String game,
        List<Player> seats,
        String rules,
        int turnSeconds,
        Locale language,
        boolean hints,
        boolean revealSecrets) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The names are in the setup, so the host needs none. */
    static final Occupant PERSON = Occupant.person("");

    /** Added to the first decision, to leave time for sharing the links, and to slow ones such as sculpting. */
    private static final Duration EXTRA_TIME = Duration.ofMinutes(5);

    /** A seat's occupant, whose name is empty if none was given. A bot with no level is the game's strongest. */
    public record Player(String name, boolean bot, @Nullable String level) {
        public String levelIn(GameType<?, ?, ?> type) {
            return level != null ? level : type.botLevels().get(type.botLevels().size() - 1);
        }
    }

    static TableSetup fromJson(String json) {
        return read(json, TableSetup.class);
    }

    private static <T> T read(String json, Class<T> type) {
        try {
            return JSON.readValue(json, type);
        } catch (JsonProcessingException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    String toJson() {
        return JSON.valueToTree(this).toString();
    }

    TableSetup withoutRule(String option) {
        String others = read(rules, ObjectNode.class).without(option).toString();
        return new TableSetup(game, seats, others, turnSeconds, language, hints, revealSecrets);
    }

    GameType<?, ?, ?> type() {
        return GameType.named(game);
    }

    /** Returns each seat's name. One that looks like an earlier one gets its seat's number, as in "Ann (3)". */
    public List<String> names(Function<Seat, String> unnamed) {
        List<String> names = new ArrayList<>();
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Player player : seats) {
            String name = player.name().isEmpty() ? unnamed.apply(Seat.of(names.size())) : player.name();
            while (!taken.add(Normalizer.normalize(name, Normalizer.Form.NFKC))) {
                name += " (" + (names.size() + 1) + ")";
            }
            names.add(name);
        }
        return names;
    }

    /** Returns the seats that are not bots'. */
    List<Seat> people() {
        return IntStream.range(0, seats.size())
                .filter(seat -> !seats.get(seat).bot())
                .mapToObj(Seat::of)
                .toList();
    }

    /** Returns the match to create, with a bot in these people's seats. */
    MatchSetup match(Set<Seat> standIns) {
        List<Occupant> occupants = new ArrayList<>();
        seats.forEach(player -> occupants.add(player.bot() ? Occupant.bot(player.levelIn(type())) : PERSON));
        standIns.forEach(seat -> occupants.set(seat.index(), standIn()));
        MatchSetup match = MatchSetup.of(occupants).rules(rules).language(language);
        Duration turn = Duration.ofSeconds(turnSeconds);
        return turn.isZero()
                ? match
                : match.decisionTime(turn)
                        .firstDecisionTime(turn.plus(EXTRA_TIME))
                        .slowDecisionTime(turn.plus(EXTRA_TIME));
    }

    /** Returns the bot that plays for someone who is away, which is neither the best nor the worst. */
    Occupant standIn() {
        List<String> levels = type().botLevels();
        return Occupant.bot(levels.get(levels.size() / 2));
    }

    /** Returns how long a person may be disconnected. With long turns, people come back only to move. */
    public Duration patience() {
        return Duration.ofSeconds(Math.max(60, turnSeconds));
    }

    /** Returns the whole time that an awaited person has for their decision. */
    public Duration timeFor(Seat seat, Update<?, ?> update) {
        boolean first = update.awaitedSince().getOrDefault(seat, -1L) == 0;
        return Duration.ofSeconds(turnSeconds).plus(first || update.awaitsSlowDecision() ? EXTRA_TIME : Duration.ZERO);
    }
}
