package dev.facedown.examples.terminal.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class ScreenTest {
    private static final String LONG =
            "! Dein Totenkopf wurde aufgedeckt: Zieh die Scheibe, die dein Gegenüber verliert.";

    private static String printed(String line, Screen.Kind kind) {
        var out = new ByteArrayOutputStream();
        new Screen(InputStream.nullInputStream(), out, kind).print(line);
        return out.toString(UTF_8);
    }

    @Test
    void aTerminalGetsALongSentenceBrokenBetweenWords() {
        assertThat(printed(LONG, Screen.Kind.PLAIN_TERMINAL)).isEqualTo(LONG.replace(" verliert", "\nverliert") + "\n");
    }

    @Test
    void aPipeGetsItWhole() {
        assertThat(printed(LONG, Screen.Kind.PIPE)).isEqualTo(LONG + "\n");
    }

    @Test
    void japaneseIsLeftToTheTerminal() {
        String line = "! " + "あ".repeat(50);
        assertThat(printed(line, Screen.Kind.PLAIN_TERMINAL)).isEqualTo(line + "\n");
    }
}
