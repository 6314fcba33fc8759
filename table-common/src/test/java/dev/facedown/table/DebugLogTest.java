package dev.facedown.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceGame;
import dev.facedown.suites.hosting.ErrorOutput;
import java.lang.reflect.Field;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import org.slf4j.simple.SimpleLogger;
import org.slf4j.spi.LocationAwareLogger;

class DebugLogTest {
    @Test
    void itNamesTheKindsOfAMovesEventsAndNothingInThem() throws ReflectiveOperationException {
        Object logger = LoggerFactory.getLogger("dev.facedown.table");
        Field level = SimpleLogger.class.getDeclaredField("currentLogLevel");
        level.setAccessible(true);
        int usual = level.getInt(logger);
        level.setInt(logger, LocationAwareLogger.DEBUG_INT);
        try {
            String log = ErrorOutput.of(() -> DiceGame.table(0).open().submit(Seat.of(0), new Dice.Hide("word")));
            assertThat(log.lines())
                    .map(line -> line.substring(line.indexOf("dice")))
                    .containsExactly("dice version 0: [Began]", "dice version 1: [Hid, Ended]");
        } finally {
            level.setInt(logger, usual);
        }
    }
}
