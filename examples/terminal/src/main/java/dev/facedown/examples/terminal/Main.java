package dev.facedown.examples.terminal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Starts a game: {@code mvn -q -Pplay -Dexec.args="--help"}. */
public final class Main {
    private static final int WRONG_FLAG = 2;

    private Main() {}

    /** Plays one game, and exits with status 2 if a flag is wrong. */
    public static void main(String[] args) {
        // Maven wraps System.out in a stream that re-encodes text and strips the code that wipes the screen.
        Screen screen = new Screen(System.in, new FileOutputStream(FileDescriptor.out), kind());
        Screen errors = new Screen(InputStream.nullInputStream(), new FileOutputStream(FileDescriptor.err), kind());
        int status = run(List.of(args), Language.of(Locale.getDefault()), screen, errors);
        if (status != 0) {
            System.exit(status);
        }
    }

    static int run(List<String> args, Language usual, Screen screen, Screen errors) {
        List<String> rest = new ArrayList<>(args);
        Language language = languageIn(args).orElse(usual);
        Flags flags = takeGame(rest, language);
        CommandLine parser = Usage.parser(flags);
        try {
            if (parser.parseArgs(rest.toArray(String[]::new)).isUsageHelpRequested()) {
                screen.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
            } else {
                flags.match(screen).play();
            }
            return 0;
        } catch (ParameterException mistake) {
            errors.print(Usage.explain(mistake, language));
            return WRONG_FLAG;
        }
    }

    /** The game's name may stand anywhere among the flags, or be left out for Skull. */
    private static Flags takeGame(List<String> args, Language language) {
        if (args.removeIf("barbarossa"::equalsIgnoreCase)) {
            return new BarbarossaFlags(language);
        }
        args.removeIf("skull"::equalsIgnoreCase);
        return new SkullFlags(language);
    }

    /** Looks ahead for the language, which the help and a complaint about any other flag need. */
    private static Optional<Language> languageIn(List<String> args) {
        String line = " " + String.join(" ", args).toUpperCase(Locale.ROOT).replace('=', ' ') + " ";
        return Stream.of(Language.values())
                .filter(language -> line.contains(" --LANG " + language + " "))
                .findFirst();
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private static Screen.Kind kind() {
        if (System.console() == null || "dumb".equals(System.getenv("TERM"))) {
            return Screen.Kind.PIPE;
        }
        return System.getenv("NO_COLOR") == null ? Screen.Kind.COLOUR_TERMINAL : Screen.Kind.PLAIN_TERMINAL;
    }
}
