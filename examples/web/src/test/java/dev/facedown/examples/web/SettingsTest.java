package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class SettingsTest {

    @Test
    void withNoFlagsTheServerStaysOnLoopbackWithAFileOfItsOwn() {
        assertThat(Settings.parse().host).isEqualTo("127.0.0.1");
        assertThat(Settings.parse().db).isEqualTo("jdbc:sqlite:facedown.db");
    }

    @ParameterizedTest
    @CsvSource({
        "--port, 65536, must be from 0 to 65535",
        "--port, web, is not an int",
        "--db, games.db, must start with jdbc:sqlite:",
        "--bot-pause, -1, must not be negative",
        "--tables-per-minute, 0, must be at least 1",
        "--messages-per-second, 0, must be at least 1"
    })
    void aBadValueIsRefusedByItsFlagsName(String flag, String value, String cause) {
        assertThatThrownBy(() -> Settings.parse(flag, value))
                .isInstanceOf(CommandLine.ParameterException.class)
                .hasMessageContainingAll(flag, cause);
    }
}
