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
 * Makes a {@link GameType} of a {@link Game}. Add the bots in the constructor, and override what else the game has: by
 * default it has no option, no preset, no button and no way to resign, and its sentences, labels and board are each
 * event's, command's and view's {@code toString}. Its title and rules text are the messages {@code NAME.option.title}
 * and {@code NAME.option.description}, or else its name and nothing. Types are equal by name.
 *
 * <p>For {@link GameType#all} to find it, make the subclass public with a public constructor that takes nothing, and
 * name it in {@code META-INF/services/dev.facedown.table.GameType} and in a module's {@code provides}.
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

    /** Takes the game, by way of its JSON, and how many may play it under the standard rules. */
    protected AbstractGameType(JsonFormat<C, E, V> json, int minPlayers, int maxPlayers) {
        this.json = requireNonNull(json, "json");
        this.minPlayers = minPlayers;
        this.maxPlayers = maxPlayers;
        presets.put("standard", STANDARD_RULES);
    }

    /** Adds a level of bot, stronger than those before it. Call it only from the constructor. */
    protected final void addBot(String level, BiFunction<Locale, RandomSource, Bot<C, E, V>> factory) {
        bots.put(requireNonNull(level, "level"), requireNonNull(factory, "factory"));
    }

    /** Adds a named set of rules. Call it only from the constructor. */
    protected final void addPreset(String name, String rules) {
        presets.put(requireNonNull(name, "name"), requireNonNull(rules, "rules"));
    }

    /**
     * Returns the codec of the game's options, which must read {@code {}} as the standard rules. Their titles and
     * descriptions are the narrator's messages {@code NAME.option.KEY.title} and {@code NAME.option.KEY.description}.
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

    @Override
    public Message title() {
        return optionText("title").orElseGet(() -> SharedMessages.plain(name()));
    }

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
     * Returns the sentence with which a {@link Replay} tells an event's secret, or nothing if the event has none. By
     * default there is nothing, and a replay tells each event as it was told to spectators.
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

    @Override
    public List<Locale> languages() {
        return List.of(Locale.ENGLISH);
    }

    @Override
    public Narrator<E> narrator(Locale language) {
        // An event's toString shows only what a spectator may know, so anyone may be told it.
        return MessageNarrator.of(
                (event, viewer) -> SharedMessages.plain(String.valueOf(event)),
                rejection -> Optional.empty(),
                Bundles.SHARED.in(Locale.ENGLISH),
                requireNonNull(language, "language"));
    }

    @Override
    public List<Message> board(V view) {
        return List.of(SharedMessages.plain(String.valueOf(view)));
    }

    @Override
    public Message prompt(V view) {
        return Message.of("table.prompt.any");
    }

    @Override
    public List<Button<C>> buttons(V view) {
        return List.of();
    }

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
