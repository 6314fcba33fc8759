package dev.facedown.examples.terminal;

import dev.facedown.examples.terminal.match.GameFlags;
import dev.facedown.examples.terminal.screen.InputLine;
import dev.facedown.examples.terminal.screen.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Configures picocli for a game's flags, with help and error messages in the player's language. */
final class FlagParser {
    private FlagParser() {}

    static CommandLine forFlags(GameFlags<?, ?, ?> flags) {
        CommandLine parser = new CommandLine(flags);
        flags.ruleFlags().forEach(parser.getCommandSpec()::addOption);
        parser.registerConverter(
                        Language.class,
                        text -> Language.valueOf(
                                new InputLine(text).normalized().toUpperCase(Locale.ROOT)))
                .setResourceBundle(ResourceBundle.getBundle(
                        FlagParser.class.getPackageName() + ".flags",
                        flags.language() == Language.EN
                                ? Locale.ROOT
                                : flags.language().locale(),
                        ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES)))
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
            lines.add(language.say("There is no game or flag called " + word + ".", word + " というゲームやオプションはありません。"));
        } else if (mistake instanceof OverwrittenOptionException twice
                && twice.getOverwritten() instanceof OptionSpec option) {
            lines.add(option.longestName() + language.say(" is given twice.", " が2回指定されています。"));
        } else if (mistake instanceof MissingParameterException missing
                && missing.getMissing().get(0) instanceof OptionSpec option) {
            lines.add(option.longestName() + language.say(" needs a value.", " には値が必要です。"));
            lines.add(description(option));
        } else if (mistake.getArgSpec() instanceof OptionSpec option) {
            String value = mistake.getValue();
            lines.add(option.longestName()
                    + (value == null || value.isEmpty()
                            ? language.say(" needs another value.", " には別の値が必要です。")
                            : language.say(" cannot be " + value + ".", " に " + value + " は指定できません。")));
            lines.add(description(option));
        } else {
            lines.add(language.say("The flags could not be read.", "オプションを読み取れません。"));
        }
        lines.add(language.say("--help lists the games and flags.", "--help でゲームとオプションの一覧を表示します。"));
        return lines;
    }

    private static String description(OptionSpec option) {
        return "  " + String.join(" ", option.description());
    }
}
