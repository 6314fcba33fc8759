package dev.facedown.examples.terminal;

import dev.facedown.examples.terminal.barbarossa.BarbarossaFlags;
import dev.facedown.examples.terminal.match.GameFlags;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.examples.terminal.skull.SkullFlags;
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
        Screen screen = new Screen(System.in, new FileOutputStream(FileDescriptor.out), screenKind());
        Screen errors =
                new Screen(InputStream.nullInputStream(), new FileOutputStream(FileDescriptor.err), screenKind());
        int status = run(List.of(args), Locale.getDefault(), screen, errors);
        if (status != 0) {
            System.exit(status);
        }
    }

    static int run(List<String> args, Locale systemLocale, Screen screen, Screen errors) {
        List<String> rest = new ArrayList<>(args);
        Language language =
                languageIn(args).or(() -> Language.nearest(systemLocale)).orElse(Language.ENGLISH);
        GameFlags<?, ?, ?> flags = removeGameName(rest, language);
        CommandLine parser = FlagParser.forFlags(flags);
        try {
            if (parser.parseArgs(rest.toArray(String[]::new)).isUsageHelpRequested()) {
                screen.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
            } else {
                flags.newMatch(screen).play();
            }
            return 0;
        } catch (ParameterException mistake) {
            errors.print(FlagParser.explain(mistake, language));
            return WRONG_FLAG;
        }
    }

    /** Removes the game's name, which may stand anywhere, and returns that game's flags. The default is Skull. */
    private static GameFlags<?, ?, ?> removeGameName(List<String> args, Language language) {
        if (args.removeIf("barbarossa"::equalsIgnoreCase)) {
            return new BarbarossaFlags(language);
        }
        args.removeIf("skull"::equalsIgnoreCase);
        return new SkullFlags(language);
    }

    /** Finds {@code --lang} before parsing, since the help and the errors about other flags are in that language. */
    private static Optional<Language> languageIn(List<String> args) {
        List<String> words =
                args.stream().flatMap(arg -> Stream.of(arg.split("=", 2))).toList();
        return words.stream()
                .dropWhile(word -> !word.equalsIgnoreCase("--lang"))
                .skip(1)
                .findFirst()
                .flatMap(Language::named);
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private static Screen.Kind screenKind() {
        if (System.console() == null || "dumb".equals(System.getenv("TERM"))) {
            return Screen.Kind.PIPE;
        }
        return System.getenv("NO_COLOR") == null ? Screen.Kind.COLOUR_TERMINAL : Screen.Kind.PLAIN_TERMINAL;
    }
}
