package dev.facedown.table.internal.autoplay;

import org.jspecify.annotations.Nullable;

/**
 * One seat's time at one version.
 *
 * @param overtime what its finished decisions have taken from the bank, less what was added to it
 * @param extra what was added to its present decision, or to its next if it has none
 * @param restartedAt when a substitute took over its present decision
 * @param carriedOver the time that its present decision came with from a save, in place of the usual
 */
record Account(
        Holder holder,
        long overtime,
        long extra,
        @Nullable Timestamp restartedAt,
        @Nullable Long carriedOver) {
    static final Account NEW = new Account(Holder.PERSON, 0, 0, null, null);

    /** Returns when the present decision's clock started, given the version at which the decision began. */
    Timestamp start(Moment began) {
        return restartedAt != null ? restartedAt : began.madeAt;
    }

    /** Returns the account after a decision that took this much from the bank, which is this one if nothing changes. */
    Account charged(long time) {
        boolean same = time == 0 && extra == 0 && restartedAt == null && carriedOver == null;
        return same ? this : new Account(holder, Millis.plus(overtime, time), 0, null, null);
    }

    Account withMoreInTheBank(long time, long bank) {
        // A time-out that was played late must not leave a debt for the new time to pay.
        return new Account(holder, Math.min(overtime, bank) - time, extra, restartedAt, carriedOver);
    }

    Account withExtra(long time) {
        return new Account(holder, overtime, Millis.plus(extra, time), restartedAt, carriedOver);
    }

    Account carryingOver(long time) {
        return new Account(holder, overtime, extra, restartedAt, time);
    }

    Account heldBy(Holder other) {
        return new Account(other, overtime, extra, restartedAt, carriedOver);
    }

    /** Only the first restart of a decision counts, so that swapping seats cannot stall a game. */
    Account restarted(long now) {
        return restartedAt != null ? this : new Account(holder, overtime, extra, new Timestamp(now), null);
    }
}
