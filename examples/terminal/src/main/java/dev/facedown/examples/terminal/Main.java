package dev.facedown.examples.terminal;

import dev.facedown.examples.terminal.barbarossa.BarbarossaFlags;
import dev.facedown.examples.terminal.match.FileNames;
import dev.facedown.examples.terminal.match.FileTrouble;
import dev.facedown.examples.terminal.match.GameFlags;
import dev.facedown.examples.terminal.match.ResumeException;
import dev.facedown.examples.terminal.match.SavedGame;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.examples.terminal.screen.Screen;
import dev.facedown.examples.terminal.skull.SkullFlags;
import dev.facedown.table.SaveException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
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
    private static final String RESUME = "--resume";
    private static final String BARBAROSSA = "barbarossa";

    private Main() {}

    /** Plays one game, and exits with status 2 if a flag is wrong or a save cannot be opened. */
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
        Language language = valueOf("--lang", args)
                .flatMap(Language::named)
                .or(() -> Language.nearest(systemLocale))
                .orElse(Language.ENGLISH);
        Optional<String> file = valueOf(RESUME, args).filter(name -> !name.isEmpty() && !name.startsWith("--"));
        try {
            Optional<SavedGame> saved =
                    file.isEmpty() ? Optional.empty() : Optional.of(SavedGame.read(FileNames.path(file.get())));
            List<String> rest = new ArrayList<>(args);
            GameFlags<?, ?, ?> flags =
                    removeGameName(rest, saved.map(game -> game.save().game()), language);
            CommandLine parser = FlagParser.forFlags(flags);
            if (parser.parseArgs(rest.toArray(String[]::new)).isUsageHelpRequested()) {
                screen.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing());
            } else {
                flags.newMatch(saved, screen).play();
            }
            return 0;
        } catch (ParameterException mistake) {
            errors.print(FlagParser.explain(mistake, language));
        } catch (IOException | InvalidPathException | SaveException | ResumeException failure) {
            errors.print(language.say("resume.failed", file.orElseThrow(), FileTrouble.explain(failure, language)));
            if (failure instanceof NoSuchFileException && seemsCutAtASpace(args)) {
                errors.print(language.say("resume.spaces"));
            }
        }
        return WRONG_FLAG;
    }

    /**
     * Removes the game's name, which may stand anywhere, and returns that game's flags. The default is the saved game,
     * or else Skull.
     */
    private static GameFlags<?, ?, ?> removeGameName(List<String> args, Optional<String> saved, Language language) {
        boolean barbarossa =
                remove(BARBAROSSA, args) || (!remove("skull", args) && saved.equals(Optional.of(BARBAROSSA)));
        return barbarossa ? new BarbarossaFlags(language) : new SkullFlags(language);
    }

    /** Removes a word, unless it is a file's name, and returns whether it was there. */
    private static boolean remove(String word, List<String> args) {
        int before = args.size();
        for (int index = before - 1; index >= 0; index--) {
            if (args.get(index).equalsIgnoreCase(word)
                    && (index == 0 || !args.get(index - 1).equalsIgnoreCase(RESUME))) {
                args.remove(index);
            }
        }
        return args.size() < before;
    }

    /** Finds a flag before parsing, since the language and the game decide how the others are read and explained. */
    private static Optional<String> valueOf(String flag, List<String> args) {
        return wordsAfter(flag, args).findFirst();
    }

    /** Returns whether the file's name is followed by a word that is neither a flag nor a game. */
    private static boolean seemsCutAtASpace(List<String> args) {
        return wordsAfter(RESUME, args).skip(1).limit(1).anyMatch(word -> !word.matches("(?i)--.*|skull|barbarossa"));
    }

    private static Stream<String> wordsAfter(String flag, List<String> args) {
        return args.stream()
                .flatMap(arg -> arg.startsWith("--") ? Stream.of(arg.split("=", 2)) : Stream.of(arg))
                .dropWhile(word -> !word.equalsIgnoreCase(flag))
                .skip(1);
    }

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
    private static Screen.Kind screenKind() {
        if (System.console() == null || "dumb".equals(System.getenv("TERM"))) {
            return Screen.Kind.PIPE;
        }
        return System.getenv("NO_COLOR") == null ? Screen.Kind.COLOUR_TERMINAL : Screen.Kind.PLAIN_TERMINAL;
    }
}
