package dev.facedown.examples.terminal.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The terminal, or the pipes that stand in for it. Always UTF-8: under LANG=C the JDK's default garbles Japanese. */
public final class Screen {
    /** Moves the cursor home, then erases the screen and the scrollback. */
    private static final String WIPE = "\033[H\033[2J\033[3J";

    private static final int SCROLL_AWAY_LINES = 80;

    private final BufferedReader in;
    private final PrintWriter out;
    private final Kind kind;

    public enum Kind {
        COLOUR_TERMINAL,
        PLAIN_TERMINAL,
        PIPE
    }

    /** Ends the game loop: the player quit, the input ended, or the output was closed. */
    public static final class QuitException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public Screen(InputStream in, OutputStream out, Kind kind) {
        this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
        this.out = new PrintWriter(new OutputStreamWriter(out, UTF_8));
        this.kind = kind;
    }

    public boolean isTerminal() {
        return kind != Kind.PIPE;
    }

    public void print(String line) {
        // A terminal would break a long line in the middle of a word.
        List<String> lines = isTerminal()
                ? Stream.of(line.split("\n", -1))
                        .flatMap(each -> Grid.folded(each).stream())
                        .toList()
                : List.of(line);
        write(String.join("\n", lines) + "\n");
    }

    public void print(List<String> lines) {
        lines.forEach(this::print);
    }

    /** Prints a line that is to be copied, however long it is. */
    public void printUnbroken(String line) {
        write(line + "\n");
    }

    /** Waits for a line, and throws {@link QuitException} if none will come. */
    public InputLine ask(String prompt) {
        write(AnsiStyle.BOLD.apply(prompt + "> "));
        String line = out.checkError() ? null : readLine();
        if (line == null) {
            print("");
            throw new QuitException();
        }
        if (!isTerminal()) {
            print(line.replaceAll("\\p{Cc}", " "));
        }
        return new InputLine(line);
    }

    public void wipe() {
        // An IDE's console looks like a pipe and ignores the code, so the old text is also pushed out of sight.
        write((isTerminal() ? "" : "\n".repeat(SCROLL_AWAY_LINES)) + WIPE);
    }

    public void pause(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new QuitException();
        }
    }

    private @Nullable String readLine() {
        try {
            return in.readLine();
        } catch (IOException closed) {
            return null;
        }
    }

    private void write(String text) {
        out.print(kind == Kind.COLOUR_TERMINAL ? text : AnsiStyle.strip(text));
        out.flush();
    }
}
