package dev.facedown.table.game;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Bot;
import dev.facedown.table.Button;
import dev.facedown.table.GameJson;
import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Replay;
import dev.facedown.table.Save;
import dev.facedown.table.Table;
import dev.facedown.table.internal.journal.SaveReader;
import dev.facedown.table.internal.messages.Bundles;
import dev.facedown.table.internal.messages.MessageNarrator;
import dev.facedown.table.internal.messages.SharedMessages;
import dev.facedown.table.internal.table.FinishedGame;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A base class for the {@link GameType} of your own game. A game type lets a {@link dev.facedown.table.host.Host} or
 * another platform offer your game without depending on its classes.
 *
 * <p>Pass your {@link Game}, wrapped in a {@link JsonFormat}, to the constructor. Call {@link #addBot} and
 * {@link #addPreset} from your own constructor. Then override the methods for whatever else your game has. Each of
 * those methods documents its default. In message keys, {@code NAME} stands for the game's name.
 *
 * <p>To let {@link GameType#all} find your type, make the subclass public, with a public constructor that takes no
 * arguments. Name the subclass in {@code META-INF/services/dev.facedown.table.GameType}. If you have a module, name the
 * subclass in its {@code provides} clause too.
 *
 * <p>Two game types are equal if they have the same name.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public abstract class AbstractGameType<C, E, V> implements GameType<C, E, V> {
    private static final String STANDARD_RULES = "{}";
    private static final Codec<Boolean> NO_OPTIONS = Codecs.object("Rules", f -> true);

    private final JsonFormat<C, E, V> json;
    private final int minPlayers;
    private final int maxPlayers;
    private final Map<String, BiFunction<Locale, RandomSource, Bot<C, E, V>>> bots = new LinkedHashMap<>();
    private final Map<String, String> presets = new LinkedHashMap<>();

    /**
     * Creates the type for a game.
     *
     * @param json the game's JSON format, which also supplies the game itself
     * @param minPlayers the smallest number of players
     * @param maxPlayers the largest number of players under the standard rules
     */
    protected AbstractGameType(JsonFormat<C, E, V> json, int minPlayers, int maxPlayers) {
        this.json = requireNonNull(json, "json");
        this.minPlayers = minPlayers;
        this.maxPlayers = maxPlayers;
        presets.put("standard", STANDARD_RULES);
    }

    /**
     * Adds a bot level. Add the levels from weakest to strongest, and call this method only from your constructor.
     *
     * <p>A bot is asked after every move, so it must return empty when it is not awaited and does not want to
     * interrupt.
     *
     * @param factory takes the language to write in and a random source, and returns a new bot
     */
    protected final void addBot(String level, BiFunction<Locale, RandomSource, Bot<C, E, V>> factory) {
        bots.put(requireNonNull(level, "level"), requireNonNull(factory, "factory"));
    }

    /**
     * Adds a named set of rules, as JSON, to the {@link #presets}. The preset {@code "standard"} is already there. Call
     * this method only from your constructor.
     */
    protected final void addPreset(String name, String rules) {
        presets.put(requireNonNull(name, "name"), requireNonNull(rules, "rules"));
    }

    /**
     * Returns the codec for the game's options. The codec validates rules, and is the source of the
     * {@link #rulesSchema}. It must read {@code {}} as the standard rules. By default the game has no options.
     *
     * <p>An option's title and description are the narrator's messages {@code NAME.option.KEY.title} and
     * {@code NAME.option.KEY.description}.
     */
    protected Codec<?> rulesCodec() {
        return NO_OPTIONS;
    }

    /** Returns the messages under {@code NAME.option.}, by the keys that {@link Codec#schema} names. */
    private Map<String, String> optionTexts(Narrator<E> narrator) {
        String prefix = name() + ".option.";
        Map<String, String> texts = new HashMap<>();
        for (String key : narrator.patterns().keySet()) {
            if (key.startsWith(prefix)) {
                texts.put(key.substring(prefix.length()), narrator.say(Message.of(key)));
            }
        }
        return texts;
    }

    @Override
    public final String name() {
        return json.game.name;
    }

    /**
     * {@inheritDoc}
     *
     * <p>The default is the message {@code NAME.option.title}, or the game's name if there is no such message.
     */
    @Override
    public Message title() {
        return optionText("title").orElseGet(() -> SharedMessages.plain(name()));
    }

    /**
     * {@inheritDoc}
     *
     * <p>The default is the message {@code NAME.option.description}, or an empty list if there is no such message.
     */
    @Override
    public List<Message> howToPlay(String rules) {
        read(rulesCodec(), rules);
        return optionText("description").map(List::of).orElse(List.of());
    }

    private Optional<Message> optionText(String key) {
        return Optional.of(name() + ".option." + key)
                .filter(narrator(Locale.ENGLISH).patterns()::containsKey)
                .map(Message::of);
    }

    @Override
    public final int minPlayers() {
        return minPlayers;
    }

    @Override
    public final int maxPlayers() {
        return maxPlayers;
    }

    /**
     * {@inheritDoc}
     *
     * <p>The default is {@link #maxPlayers}. Override this method if an option adds seats.
     */
    @Override
    public int maxPlayersUnder(String rules) {
        read(rulesCodec(), rules);
        return maxPlayers;
    }

    @Override
    public final String rulesSchema(Locale language) {
        return rulesSchemaWordedBy(narrator(language));
    }

    @Override
    public final String rulesSchemaWordedBy(Narrator<E> narrator) {
        return schema(rulesCodec(), optionTexts(narrator));
    }

    private static <R> String schema(Codec<R> codec, Map<String, String> texts) {
        return codec.schema(codec.read(Json.parse(STANDARD_RULES)), texts).text();
    }

    @Override
    public final Map<String, String> presets() {
        return Collections.unmodifiableMap(presets);
    }

    @Override
    public final String completeRules(String rules) {
        return read(rulesCodec(), rules).text();
    }

    /** The rules go into the save as the codec writes them, however the host spelled them. */
    private static <R> Json read(Codec<R> codec, String rules) {
        return codec.write(codec.read(Json.parse(rules)));
    }

    @Override
    public Table.Builder<C, E, V> table(int players, String rules) {
        return json.game.table(players, read(rulesCodec(), rules));
    }

    @Override
    public final Table.Builder<C, E, V> restore(Save save) {
        return json.game.restore(save);
    }

    @Override
    public final Replay<C, E, V> replay(Save save) {
        return new FinishedGame<>(SaveReader.read(json.game.lines, save).history(), this::disclose);
    }

    /**
     * Returns the sentence that reveals an event's secret in a {@link Replay}, or empty if the event has no secret. The
     * default is always empty, so a replay describes each event as spectators saw it.
     */
    protected Optional<Message> disclose(E event) {
        return Optional.empty();
    }

    @Override
    public final OptionalLong audit(Save save, RandomSource random) {
        return json.game.audit(requireNonNull(save, "save"), requireNonNull(random, "random"));
    }

    @Override
    public final GameJson<C, E, V> json() {
        return json;
    }

    /**
     * {@inheritDoc}
     *
     * <p>The default is English alone. If you have a {@link BundleWording}, return its languages.
     */
    @Override
    public List<Locale> languages() {
        return List.of(Locale.ENGLISH);
    }

    /**
     * {@inheritDoc}
     *
     * <p>The default narrator describes each event by its {@code toString}. If you have a {@link BundleWording}, return
     * its narrator.
     */
    @Override
    public Narrator<E> narrator(Locale language) {
        // An event's toString shows only what a spectator may know, so anyone may be told it.
        return MessageNarrator.of(
                (event, viewer) -> SharedMessages.plain(String.valueOf(event)),
                rejection -> Optional.empty(),
                Bundles.SHARED.in(Locale.ENGLISH),
                requireNonNull(language, "language"));
    }

    /**
     * {@inheritDoc}
     *
     * <p>The default is one line with the view's {@code toString}.
     */
    @Override
    public List<Message> board(V view) {
        return List.of(SharedMessages.plain(String.valueOf(view)));
    }

    /**
     * {@inheritDoc}
     *
     * <p>The default is a general prompt, which is the same for every view.
     */
    @Override
    public Message prompt(V view) {
        return Message.of("table.prompt.any");
    }

    /**
     * {@inheritDoc}
     *
     * <p>By default there are no buttons. A button's id comes from its label, so no two buttons in a list may have the
     * same label. If your top-level list can have more than 25 buttons, pass it through {@link Button#menu}.
     */
    @Override
    public List<Button<C>> buttons(V view) {
        return List.of();
    }

    /**
     * {@inheritDoc}
     *
     * <p>The default is the command's {@code toString}.
     */
    @Override
    public Message label(C command) {
        return SharedMessages.plain(String.valueOf(command));
    }

    @Override
    public final List<String> botLevels() {
        return List.copyOf(bots.keySet());
    }

    @Override
    public final Bot<C, E, V> bot(String level, Locale language, RandomSource random) {
        var factory = bots.get(requireNonNull(level, "level"));
        if (factory == null) {
            throw new IllegalArgumentException("the bot level for " + name() + " must be one of " + bots.keySet());
        }
        return factory.apply(
                Bundles.wellFormed(requireNonNull(language, "language")), requireNonNull(random, "random"));
    }

    /**
     * {@inheritDoc}
     *
     * <p>By default the game has no such command.
     */
    @Override
    public Optional<C> resignCommand() {
        return Optional.empty();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof AbstractGameType<?, ?, ?> that && name().equals(that.name());
    }

    @Override
    public final int hashCode() {
        return name().hashCode();
    }

    @Override
    public final String toString() {
        return "GameType[" + name() + "]";
    }
}
