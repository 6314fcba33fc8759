package dev.facedown.table.internal.autoplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Seat;
import dev.facedown.table.internal.autoplay.Attendance.Verdict;
import org.junit.jupiter.api.Test;

class AttendanceTest {
    private static final Seat ANN = Seat.of(0);

    private final Attendance attendance = new Attendance(1);

    @Test
    void aPersonWhoseClockIsRunningIsPlayingOnlyInItsFirstHalfAndAfterAMoveOfTheirOwn() {
        assertThat(attendance.of(ANN, 0, 100, 1)).isEqualTo(Verdict.UNKNOWN);
        assertThat(attendance.of(ANN, 0, Millis.FOREVER, 1)).as("no deadline").isEqualTo(Verdict.PLAYING);
        attendance.add(ANN, false);
        assertThat(attendance.of(ANN, 0, 100, 49)).isEqualTo(Verdict.PLAYING);
        assertThat(attendance.of(ANN, 0, 100, 50)).isEqualTo(Verdict.UNKNOWN);
        assertThat(attendance.of(ANN, 0, 100, 100)).isEqualTo(Verdict.STOPPED);
    }
}
