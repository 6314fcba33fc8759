package dev.facedown.table.internal.journal;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.game.GameState;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.internal.random.CountingSource;
import dev.facedown.table.internal.random.KeyedSource;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays a save's moves again as a table would, and finds the first that comes out differently. Good for one save. */
public final class Audit<C, E, V> {
    private final LineCodec<C, E, V> codec;
    private final RandomSource random;
    private final BiFunction<Integer, Json, Function<RandomSource, List<E>>> opening;
    private final BiFunction<GameState<C, E, V>, Move<C, E>, Function<RandomSource, Optional<List<E>>>> replayErased;

    private long drawsSoFar;
    private boolean mayLackClaimants;

    /** The functions are the methods of {@code Game} with those names, which take their draws last. */
    public Audit(
            LineCodec<C, E, V> codec,
            RandomSource random,
            BiFunction<Integer, Json, Function<RandomSource, List<E>>> opening,
            BiFunction<GameState<C, E, V>, Move<C, E>, Function<RandomSource, Optional<List<E>>>> replayErased) {
        this.codec = codec;
        this.random = random;
        this.opening = opening;
        this.replayErased = replayErased;
    }

    public OptionalLong firstDifference(Save save) {
        StoredLines lines = SaveReader.linesOf(save);
        StoredLine line = SaveReader.header(lines);
        JournalLine previous = line.verifiedAsHeader(codec.game());
        // Keyed sources are newer than claimants, so with one an old format can only be a forgery that hides a race.
        mayLackClaimants = line.format() < LineCodec.FIRST_FORMAT_WITH_CLAIMANTS && !(random instanceof KeyedSource);
        GameState<C, E, V> state = afterHeader(line.json);
        int lastPlayed = 0;
        Checksums checksums = new Checksums();
        // Lines after a difference are still verified, so that damage is an error wherever it is.
        for (int version = 1; (line = SaveReader.lineAfter(version - 1, lines, save.version())) != null; version++) {
            previous = line.verified(version, previous, checksums);
            if (state != null) {
                state = afterLine(state, line.json);
                lastPlayed = version;
            }
        }
        return state == null ? OptionalLong.of(lastPlayed) : OptionalLong.empty();
    }

    private @Nullable GameState<C, E, V> afterHeader(Json line) {
        LineCodec.Header<C, E> header;
        GameState<C, E, V> setUp;
        try {
            header = codec.readHeader(line);
            setUp = codec.game().setUp().apply(header.players(), header.rules());
        } catch (RuntimeException forged) {
            return null;
        }
        CountingSource draws = draws();
        List<E> events = opening.apply(header.players(), header.rules()).apply(draws);
        drawsSoFar = draws.count();
        return ifAsRecorded(applied(setUp, events), header.opening(), draws);
    }

    private @Nullable GameState<C, E, V> afterLine(GameState<C, E, V> state, Json line) {
        Move<C, E> move;
        try {
            move = codec.readMove(line);
        } catch (RuntimeException forged) {
            return null;
        }
        // Only a release that records claimants writes either key, and an older one cannot take the game back.
        mayLackClaimants &= move.claimants().isEmpty() && !move.erased();
        if (move.erased()) {
            return state;
        } else if (state.isOver() || !move.fits(state.players())) {
            return null;
        }
        GameState<C, E, V> next = after(state, move);
        if (next == null && mayLackClaimants && move.command() != null) {
            next = afterUnnamedClaimants(state, move);
        }
        drawsSoFar += move.draws();
        return next;
    }

    /** Returns the state after a move, or null if the rules and the source give anything else. */
    private @Nullable GameState<C, E, V> after(GameState<C, E, V> state, Move<C, E> move) {
        CountingSource draws = draws();
        List<Seat> claimants = move.claimants();
        boolean won = claimants.isEmpty()
                || (possibleClaimants(state, move).containsAll(claimants)
                        && claimants.get(draws.nextInt(claimants.size())).equals(move.seat()));
        return won ? played(state, move, draws) : null;
    }

    /** An old line does not say who claimed, so it passes if it would with some list of claimants. */
    private @Nullable GameState<C, E, V> afterUnnamedClaimants(GameState<C, E, V> state, Move<C, E> move) {
        List<Seat> possible = possibleClaimants(state, move);
        int below = possible.indexOf(move.seat());
        int above = possible.size() - 1 - below;
        for (int count = 2; count <= possible.size(); count++) {
            CountingSource draws = draws();
            int place = draws.nextInt(count);
            if (place <= below && count - 1 - place <= above) {
                return played(state, move, draws);
            }
        }
        return null;
    }

    /** A loser's command is not recorded, and may have been any, so this only leaves out seats that are out of play. */
    private List<Seat> possibleClaimants(GameState<C, E, V> state, Move<C, E> move) {
        List<Seat> possible = new ArrayList<>();
        C command = move.command();
        for (int index = 0; index < state.players(); index++) {
            Seat seat = Seat.of(index);
            if (state.isIn(seat)
                    || state.awaiting().contains(seat)
                    || (command != null && state.check(seat, command).isEmpty())) {
                possible.add(seat);
            }
        }
        return possible;
    }

    private @Nullable GameState<C, E, V> played(GameState<C, E, V> state, Move<C, E> move, CountingSource draws) {
        Seat seat = move.seat();
        if (seat == null) {
            return ifAsRecorded(state.abort(), move, draws);
        }
        Optional<List<E>> erased = replayErased.apply(state, move).apply(draws);
        if (erased.isPresent()) {
            return ifAsRecorded(applied(state, erased.get()), move, draws);
        }
        C command = move.command();
        if (command == null) {
            return ifAsRecorded(state.timeOut(seat, draws), move, draws);
        }
        return ifAsRecorded(state.play(seat, command, draws), move, draws);
    }

    private Step<GameState<C, E, V>, E> applied(GameState<C, E, V> state, List<E> events) {
        return Step.played(VersionedState.replay(state, events), events);
    }

    private <S extends GameState<C, E, V>> @Nullable S ifAsRecorded(
            Step<S, E> step, Move<C, E> move, CountingSource draws) {
        return step instanceof Step.Played<S, E> played
                        && played.events().equals(move.events())
                        && draws.count() == move.draws()
                ? played.state()
                : null;
    }

    private CountingSource draws() {
        return new CountingSource(random, drawsSoFar);
    }
}
