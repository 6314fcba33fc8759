package dev.facedown.examples.terminal.match;

import java.io.File;
import java.nio.file.Path;

/** The command that resumes a save. The name is quoted twice, since the shell reads it first and then Maven does. */
final class ResumeCommand {
    private ResumeCommand() {}

    static String of(Path file) {
        String name = file.toString().replace(File.separatorChar, '/');
        // Such a name would be taken for a flag, or for the home folder.
        String plain = name.startsWith("-") || name.startsWith("~") ? "./" + name : name;
        return "mvn -q -Pplay -Dexec.args=" + forTheShell("--resume " + forMaven(plain));
    }

    /** Maven has both kinds of quote, but no escape. Even in quotes it replaces $$ and ${...}, so they are split. */
    private static String forMaven(String name) {
        if (name.matches("[\\p{L}\\p{M}\\p{N}_./:-]+")) {
            return name;
        }
        String quote = name.contains("'") ? "\"" : "'";
        String other = name.contains("'") ? "'" : "\"";
        return quote
                + name.replace(quote, quote + other + quote + other + quote)
                        .replaceAll("(?<=\\$)(?=[${])", quote + quote)
                + quote;
    }

    /** Within double quotes, nothing keeps a shell from looking up ! in its history. */
    private static String forTheShell(String text) {
        return '"' + text.replaceAll("[\"$`\\\\]", "\\\\$0").replace("!", "\"'!'\"") + '"';
    }
}
