package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.internal.autoplay.Attendance.Verdict;
import dev.facedown.table.internal.table.LockingTable;
import java.util.List;

/** Plays for a person whose time is up, or aborts the game if nobody is playing it, so that it gets no winner. */
final class TimeOuts {
    private final LockingTable<?, ?, ?> table;
    private final Clocks clocks;

    /** The version at which the time-out that is due was found to end the game. */
    private volatile long endsAt = -1;

    TimeOuts(LockingTable<?, ?, ?> table, Clocks clocks) {
        this.table = table;
        this.clocks = clocks;
    }

    /**
     * Returns false, and plays nothing, if the time-out would hand the game to someone who may have left too. Their
     * next move or their own deadline will tell.
     */
    boolean play(Seat late, Moment latest, long now) {
        long version = latest.version;
        Verdict verdict = verdict(latest, now);
        if (verdict == Verdict.PLAYING) {
            Result<?> result = table.timeOut(late, version);
            if (table.version() == version) {
                result.orThrow(); // Nobody moved first, so the game is at fault.
            }
        } else if (verdict == Verdict.ABSENT || endsAt == version || !table.timeOutUnlessItEnds(late, version)) {
            if (verdict == Verdict.UNKNOWN) {
                endsAt = version;
                return false;
            }
            table.abortAt(version);
        }
        return true;
    }

    private Verdict verdict(Moment latest, long now) {
        // An autoplay cannot tell a stand-in from a rival, so any bot of its own keeps the game going.
        if (table.bots().seats().stream().anyMatch(seat -> clocks.holder(seat) == Holder.PERSON)) {
            return Verdict.PLAYING;
        }
        List<Seat> inPlay = table.seatsInPlay();
        List<Seat> people = inPlay.stream()
                .filter(seat -> clocks.holder(seat) == Holder.PERSON)
                .toList();
        Verdict verdict = clocks.attendance(people, latest, now);
        // A bot is there to win, so a person cannot escape a loss to it by letting the time run out.
        boolean againstBots = inPlay.stream().anyMatch(seat -> clocks.holder(seat) == Holder.BOT);
        return againstBots && verdict != Verdict.ABSENT ? Verdict.PLAYING : verdict;
    }
}
