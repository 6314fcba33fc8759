package dev.facedown.examples.terminal;

import dev.facedown.examples.terminal.match.FileNames;
import dev.facedown.examples.terminal.match.GameFlags;
import dev.facedown.examples.terminal.screen.Language;
import dev.facedown.table.JsonException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Configures picocli for a game's flags, with help and error messages in the player's language. */
final class FlagParser {
    /** A game refuses an option in English, so only the value that it suggests is passed on. */
    private static final Pattern SUGGESTION = Pattern.compile("did you mean \"([^\"]+)\"");

    private FlagParser() {}

    static CommandLine forFlags(GameFlags<?, ?, ?> flags) {
        CommandLine parser = new CommandLine(flags);
        flags.ruleFlags().forEach(parser.getCommandSpec()::addOption);
        parser.registerConverter(Language.class, name -> Language.named(name).orElseThrow())
                .registerConverter(Path.class, FileNames::path)
                .setResourceBundle(new FlagHelp(flags.language()))
                .setExpandAtFiles(false)
                .setOptionsCaseInsensitive(true)
                .setUsageHelpLongOptionsMaxWidth(24);
        parser.getCommandSpec().usageMessage().sortOptions(false);
        return parser;
    }

    static List<String> explain(ParameterException mistake, Language language) {
        List<String> lines = new ArrayList<>();
        if (mistake instanceof UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0);
            lines.add(language.say("mistake.unknown", word));
        } else if (mistake instanceof OverwrittenOptionException twice
                && twice.getOverwritten() instanceof OptionSpec option) {
            lines.add(language.say("mistake.twice", option.longestName()));
        } else if (mistake instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            lines.add(language.say("mistake.noValue", option.longestName()));
            lines.add(description(option));
        } else if (mistake.getArgSpec() instanceof OptionSpec option) {
            String value = mistake.getValue();
            String refusal = value == null || value.isEmpty()
                    ? language.say("mistake.otherValue", option.longestName())
                    : language.say("mistake.wrongValue", option.longestName(), value);
            Matcher meant =
                    SUGGESTION.matcher(mistake.getCause() instanceof JsonException cause ? cause.problem() : "");
            lines.add(
                    meant.find()
                            ? language.say("text.sentences", refusal, language.say("mistake.meant", meant.group(1)))
                            : refusal);
            lines.add(description(option));
        } else {
            lines.add(language.say("mistake.other"));
        }
        lines.add(language.say("mistake.seeHelp"));
        return lines;
    }

    private static String description(OptionSpec option) {
        return "  " + String.join(" ", option.description());
    }
}
