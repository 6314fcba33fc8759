package dev.facedown.skull;

import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds every round start that the real rules reach, by trying each command, resignation and draw. A round's course
 * depends only on the hands, who is in, the starter and Last Chance, so it is searched once for each of those.
 */
final class RoundStartSearch {
    private final List<Seat> seats;
    private final SkullRules rules;
    private final boolean withAdding;
    private final Map<List<?>, SkullState> examples = new HashMap<>();
    private final Map<List<?>, Set<RoundStart>> changes = new HashMap<>();

    /** Without adding, nobody places a second disc in a round, which makes the search far shorter. */
    RoundStartSearch(int players, SkullRules rules, boolean withAdding) {
        seats = RoundStart.seats(players);
        this.rules = rules;
        this.withAdding = withAdding;
    }

    Set<RoundStart> all() {
        // An example stands for games with other wins too, so its own must not end it.
        SkullRules endless = rules.toBuilder().winsNeeded(5).build();
        Set<RoundStart> found = new HashSet<>();
        for (Seat drawn : seats) {
            found.add(noted(Skull.start(seats.size(), endless, bound -> drawn.index())));
        }
        Deque<RoundStart> open = new ArrayDeque<>(found);
        while (!open.isEmpty()) {
            RoundStart start = open.remove();
            for (RoundStart change : changes.computeIfAbsent(kind(start), kind -> searchRound(examples.get(kind)))) {
                RoundStart next = combine(start, change, 1);
                if (Collections.max(next.wins()) < rules.winsNeeded() && found.add(next)) {
                    open.add(next);
                }
            }
        }
        return found;
    }

    private RoundStart noted(SkullState state) {
        RoundStart start = RoundStart.of(state);
        examples.putIfAbsent(kind(start), state);
        return start;
    }

    private List<?> kind(RoundStart start) {
        return List.of(
                seats.stream()
                        .map(seat -> start.exits().contains(seat) ? List.of() : start.owned(seat))
                        .toList(),
                start.starter(),
                start.lastChance());
    }

    /** Returns each way in which the next start differs from this one. */
    private Set<RoundStart> searchRound(SkullState first) {
        RoundStart before = RoundStart.of(first);
        if (Collections.max(before.wins()) == 4) {
            throw new AssertionError("a win would end this example");
        }
        int round = RoundStart.board(first).round();
        Set<RoundStart> found = new HashSet<>();
        Set<String> seen = new HashSet<>();
        Deque<SkullState> open = new ArrayDeque<>(List.of(first));
        while (!open.isEmpty()) {
            for (SkullState next : moves(open.remove())) {
                if (next.isOver() || !seen.add(key(next))) {
                    continue;
                }
                if (RoundStart.isAt(next)) {
                    found.add(combine(noted(next), before, -1));
                } else if (RoundStart.board(next).round() == round) {
                    open.add(next);
                } else {
                    throw new AssertionError("a round began otherwise than a position can state");
                }
            }
        }
        return found;
    }

    private List<SkullState> moves(SkullState state) {
        List<SkullState> next = new ArrayList<>();
        boolean mayPlace = withAdding || RoundStart.board(state).phase() != Phase.ADDING;
        for (Seat seat : seats) {
            List<SkullCommand> commands = new ArrayList<>(state.view(seat).legalCommands());
            commands.removeIf(command -> command instanceof SkullCommand.Place && !mayPlace);
            if (state.isIn(seat) || !commands.isEmpty()) {
                commands.add(new SkullCommand.Resign());
            }
            for (SkullCommand command : commands) {
                int[] draws = {1};
                for (int draw = 0; draw < draws[0]; draw++) {
                    int drawn = draw;
                    RandomSource random = bound -> {
                        draws[0] = bound;
                        return drawn;
                    };
                    next.add(state.play(seat, command, random).orThrow().state());
                }
            }
        }
        return next;
    }

    /** Leaves out the bids below the highest, which no rule reads. */
    private String key(SkullState state) {
        Board board = RoundStart.board(state);
        StringBuilder key = new StringBuilder()
                .append(board.phase())
                .append((char) board.round())
                .append((char) board.starter().index())
                .append((char) board.highBid());
        for (Seat seat : seats) {
            key.append((char) (board.exit(seat) << 12
                            | board.wins(seat) << 8
                            | board.discs(seat) << 4
                            | board.flipped(seat)))
                    .append(board.awaits(seat) ? 'a' : '-')
                    .append(board.isHighBidder(seat) ? 'b' : board.hasPassed(seat) ? 'p' : '-');
            SkullView view = state.view(seat);
            view.seat(seat)
                    .stack()
                    .forEach(disc -> key.append(disc.orElseThrow().name().charAt(0)));
            key.append(view.hand().contains(Disc.SKULL) ? '+' : '.');
        }
        return key.toString();
    }

    /** Adds a change to a start, or with a sign of -1 takes an earlier start from a later one to give the change. */
    private RoundStart combine(RoundStart start, RoundStart other, int sign) {
        RoundStart later = sign > 0 ? other : start;
        List<List<Disc>> lost = new ArrayList<>();
        List<Integer> wins = new ArrayList<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            lost.add(combine(start.lost().get(seat), other.lost().get(seat), sign));
            wins.add(start.wins().get(seat) + sign * other.wins().get(seat));
        }
        return new RoundStart(
                lost, wins, combine(start.exits(), other.exits(), sign), later.starter(), later.lastChance());
    }

    private static <T> List<T> combine(List<T> list, List<T> other, int sign) {
        if (sign < 0) {
            return list.subList(other.size(), list.size());
        }
        List<T> joined = new ArrayList<>(list);
        joined.addAll(other);
        return joined;
    }
}
