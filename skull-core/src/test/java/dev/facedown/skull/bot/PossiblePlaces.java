package dev.facedown.skull.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.table.Seat;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where one seat's skull can be, by the rules alone: lost, in hand, or at a height from 1. */
final class PossiblePlaces {
    static final int LOST = -1;
    private static final int IN_HAND = 0;

    private final Set<Integer> places = new HashSet<>(Set.of(IN_HAND));
    private int owned = 4;
    private int inHand = 4;
    private int faceDown;

    static Set<Integer> of(Seat seat, List<SkullEvent> seen) {
        PossiblePlaces possible = new PossiblePlaces();
        for (SkullEvent event : seen) {
            if (event instanceof SkullEvent.RoundStarted) {
                possible.takeStackBack();
            } else if (event instanceof SkullEvent.DiscPlaced placed
                    && placed.seat().equals(seat)) {
                possible.place(placed.disc());
            } else if (event instanceof SkullEvent.DiscFlipped flip
                    && flip.owner().equals(seat)) {
                possible.show(possible.faceDown--, flip.disc());
            } else if (event instanceof SkullEvent.DiscLost lost && lost.seat().equals(seat)) {
                possible.lose(lost.disc());
            }
        }
        return possible.places;
    }

    private void takeStackBack() {
        if (places.removeIf(place -> place > 0)) {
            places.add(IN_HAND);
        }
        inHand = owned;
        faceDown = 0;
    }

    private void place(Optional<Disc> face) {
        faceDown++;
        if (!face.equals(Optional.of(Disc.LAST_CHANCE))) {
            takeFromHand(faceDown, face);
        }
    }

    private void lose(Optional<Disc> face) {
        takeStackBack();
        boolean mayBeLost = places.contains(LOST);
        takeFromHand(LOST, face.filter(Disc.SKULL::equals));
        if (face.equals(Optional.of(Disc.FLOWER)) && !mayBeLost) {
            places.remove(LOST);
        }
        owned--;
    }

    private void takeFromHand(int to, Optional<Disc> face) {
        if (places.contains(IN_HAND)) {
            places.add(to);
        }
        if (--inHand == 0) {
            places.remove(IN_HAND);
        }
        face.ifPresent(disc -> show(to, disc));
    }

    private void show(int at, Disc face) {
        places.removeIf(place -> (place == at) != (face == Disc.SKULL));
    }
}
