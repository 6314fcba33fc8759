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
        "--port, 65536",
        "--port, web",
        "--db, games.db",
        "--bot-pause, -1",
        "--tables-per-minute, 0",
        "--messages-per-second, 0"
    })
    void aBadValueIsRefusedByItsFlagsName(String flag, String value) {
        assertThatThrownBy(() -> Settings.parse(flag, value))
                .isInstanceOf(CommandLine.ParameterException.class)
                .hasMessageContaining(flag);
    }
}
