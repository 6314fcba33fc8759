package dev.facedown.barbarossa.internal.state;

import dev.facedown.barbarossa.Riddle;
import dev.facedown.table.Seat;
import java.util.Collections;
import java.util.List;

/** Every seat's {@link Secrets}, by seat number. */
record AllSecrets(List<Secrets> bySeat) {

    static AllSecrets none(int players) {
        return new AllSecrets(List.copyOf(Collections.nCopies(players, Secrets.NONE)));
    }

    Secrets of(Seat seat) {
        return bySeat.get(seat.index());
    }

    Riddle riddleOf(SculptureData sculpture) {
        return of(sculpture.maker()).riddle(sculpture.number()).orElseThrow();
    }

    AllSecrets with(Seat seat, Secrets secrets) {
        return new AllSecrets(Lists.replaced(bySeat, seat.index(), secrets));
    }
}
