package dev.facedown.table.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.hosting.ErrorOutput;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class TasksTest {

    @Test
    void aRefusedTaskIsReportedOnlyWhileTheHostIsOpen() {
        var scheduler = Executors.newSingleThreadScheduledExecutor();
        scheduler.shutdown();

        String whenClosed = ErrorOutput.of(() -> new Tasks(scheduler, () -> true).later(() -> {}, 0));
        String whenOpen = ErrorOutput.of(() -> new Tasks(scheduler, () -> false).later(() -> {}, 0));

        assertThat(whenClosed).isEmpty();
        assertThat(whenOpen).contains("Close the host before its scheduler");
    }
}
