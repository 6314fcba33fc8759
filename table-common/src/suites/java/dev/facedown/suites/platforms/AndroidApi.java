package dev.facedown.suites.platforms;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/** Animal Sniffer, run from a test since its Maven plugin can allow only whole classes. */
public final class AndroidApi {
    /** API 26 and most of what D8 adds to it. The build copies it here. */
    private static final String SIGNATURE = "/android.signature";

    /** D8 rewrites all but the last, which desugar_jdk_libs 2.1.5 brings. Add only what one of the two covers. */
    private static final List<String> DESUGARED = List.of(
            "void Record.<init>()",
            "boolean java.util.Optional.isEmpty()",
            "java.util.Optional java.util.Optional.or(java.util.function.Supplier)",
            "Object java.util.Optional.orElseThrow()",
            "java.util.stream.Stream java.util.Optional.stream()",
            "boolean String.isBlank()",
            "String String.repeat(int)",
            "String String.strip()",
            "java.util.List java.util.stream.Stream.toList()");

    private AndroidApi() {}

    /** Returns a line for each use, by the classes at this path, of what Android 8 lacks. */
    public static List<String> missingFor(Path classes) throws IOException {
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        try (InputStream signature = AndroidApi.class.getResourceAsStream(SIGNATURE)) {
            var checker = new SignatureChecker(
                    signature,
                    Set.of("dev.facedown.*", "org.slf4j.*"),
                    new PrintWriterLogger(new PrintStream(report, true, UTF_8)));
            checker.setSourcePath(List.of());
            checker.process(classes.toFile());
        }
        return report.toString(UTF_8)
                .lines()
                .filter(line -> !line.replace('\\', '/').contains("/storage/jdbc/")) // That one is for servers.
                .filter(line -> DESUGARED.stream().noneMatch(member -> line.endsWith(": " + member)))
                .toList();
    }
}
