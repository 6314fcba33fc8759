package dev.facedown.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A host proves that it did not choose a game's draws, and a player checks the proof with only what was published. */
public final class FairDice {
    private static final Seat PLAYER = Seat.of(0);

    private static final Codec<Line> LINE = Codecs.object(
            "Line",
            f -> new Line(
                    f.optional("format", Codecs.INT, Line::format),
                    f.optional("claimants", Codecs.SEAT.list(), Line::claimants)));

    /** The two keys of a journal line that say whether a draw may have gone to a race. */
    private record Line(Optional<Integer> format, Optional<List<Seat>> claimants) {
        boolean allowsARace() {
            return claimants.isPresent() || format.filter(number -> number < 3).isPresent();
        }
    }

    /** What everyone is shown, in this order: the first three before the game, and the last two after it. */
    record Published(String secretHash, List<String> wordHashes, List<String> words, String secret, String save) {}

    private FairDice() {}

    public static void main(String[] args) {
        List<Update<SkullEvent, SkullView>> seen = new ArrayList<>();
        Published published = play(seen);
        System.out.println(fault(published, seen).orElse("Player 1 has verified " + seen.size() + " versions."));
    }

    /** Plays the host's part and the players'. The first player keeps each update that arrives. */
    static Published play(List<Update<SkullEvent, SkullView>> seen) {
        // 1. The host makes a secret for this game alone, and publishes its hash.
        String secret = unguessable();
        String secretHash = hash(secret);
        System.out.println("The hash of the host's secret: " + secretHash);

        // 2. Each player makes a word and publishes its hash, so that nobody can choose a word to suit the others.
        List<String> words = List.of(unguessable(), unguessable(), unguessable());
        List<String> wordHashes = words.stream().map(FairDice::hash).toList();
        System.out.println("The hashes of the players' words: " + wordHashes);

        // 3. Once every hash is out, the players publish their words, and the game is played.
        System.out.println("The players' words: " + words);
        var table = Skull.table(words.size(), SkullRules.standard())
                .random(source(secret, words))
                .open();
        table.subscribe(PLAYER, seen::add);
        for (int seat = 0; seat < table.players(); seat++) {
            table.seat(Seat.of(seat), SkullBots.casual(RandomSource.secure())); // Bots stand in for the people.
        }

        // 4. After the game, the host publishes its secret and the save, which shows every hidden disc.
        System.out.println("The host's secret: " + secret);
        return new Published(secretHash, wordHashes, words, secret, table.save());
    }

    /** Each part follows its length, so that no other secret and words give the same bytes. */
    static RandomSource source(String secret, List<String> words) {
        StringBuilder mixed = new StringBuilder(secret.length() + ":" + secret);
        words.forEach(word -> mixed.append(word.length()).append(':').append(word));
        return RandomSource.keyed(mixed.toString().getBytes(UTF_8));
    }

    /** Returns what the first player finds wrong, if anything. */
    static Optional<String> fault(Published game, List<Update<SkullEvent, SkullView>> seen) {
        if (!hash(game.secret()).equals(game.secretHash())
                || !game.words().stream().map(FairDice::hash).toList().equals(game.wordHashes())) {
            return Optional.of("The secret or a word does not have the hash that was published.");
        }
        OptionalLong firstWrong = Skull.type().audit(game.save(), source(game.secret(), game.words()));
        if (firstWrong.isPresent()) {
            return Optional.of("Version " + firstWrong.getAsLong() + " breaks the rules or has other draws.");
        }
        if (!Skull.restore(game.save()).open().updatesSince(PLAYER, -1).equals(seen)) {
            return Optional.of("The save is not the game that I saw.");
        }
        // This host takes one command at a time, so a race in its save is invented.
        if (game.save().lines().map(Json::parse).map(LINE::readKnown).anyMatch(Line::allowsARace)) {
            return Optional.of("The save may have skipped a draw for a race that nobody ran.");
        }
        return Optional.empty();
    }

    private static String unguessable() {
        byte[] bytes = new byte[32];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    static String hash(String text) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java platform has SHA-256", e);
        }
    }
}
