package dev.facedown.suites.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Reads the table's log, which goes to standard error with the tests' logger and without one. */
public final class ErrorOutput {

    private ErrorOutput() {}

    public static String of(Runnable work) {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream usual = System.err;
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            work.run();
        } finally {
            System.setErr(usual);
        }
        return log.toString(UTF_8);
    }
}
