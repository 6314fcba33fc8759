package dev.facedown.examples.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.examples.terminal.screen.Screen;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** One run of the program, with all that it printed. */
public record ProgramRun(int status, String out, String errors) {
    private static final String WIPE = "\033[H\033[2J\033[3J";

    /** Types these lines, and then the input ends. */
    public static ProgramRun typing(String flags, String... lines) {
        Deque<String> left = new ArrayDeque<>(List.of(lines));
        return answering(flags, shown -> left.poll());
    }

    /** Answers each prompt with the typist's reply to the output since the last one. A null reply ends the input. */
    public static ProgramRun answering(String flags, UnaryOperator<String> typist) {
        return onSystem(Locale.ENGLISH, flags, typist);
    }

    static ProgramRun onSystem(Locale systemLocale, String flags, UnaryOperator<String> typist) {
        var out = new Output();
        var errors = new ByteArrayOutputStream();
        InputStream in = new InputStream() {
            private InputStream line = InputStream.nullInputStream();

            @Override
            public int read() {
                throw new UnsupportedOperationException();
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                if (line.available() == 0) {
                    String typed = typist.apply(out.unread());
                    line = new ByteArrayInputStream(typed == null ? new byte[0] : (typed + "\n").getBytes(UTF_8));
                }
                return line.read(bytes, offset, length);
            }
        };
        int status = Main.run(
                flags.isEmpty() ? List.of() : List.of(flags.split(" ", -1)),
                systemLocale,
                new Screen(in, out, Screen.Kind.PIPE),
                new Screen(InputStream.nullInputStream(), errors, Screen.Kind.PIPE));
        return new ProgramRun(status, out.toString(UTF_8), errors.toString(UTF_8));
    }

    List<String> lines() {
        return out.lines().toList();
    }

    String lastLine() {
        return lines().get(lines().size() - 1);
    }

    public List<String> complaints() {
        return out.lines().filter(line -> line.startsWith("! ")).toList();
    }

    /** Returns all that was ever on the screen together, between one wipe and the next. */
    public List<String> screens() {
        return List.of(out.split(Pattern.quote(WIPE), -1));
    }

    private static final class Output extends ByteArrayOutputStream {
        private int read;

        String unread() {
            String unread = new String(buf, read, count - read, UTF_8);
            read = count;
            return unread;
        }
    }
}
