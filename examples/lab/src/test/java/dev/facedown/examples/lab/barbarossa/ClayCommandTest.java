package dev.facedown.examples.lab.barbarossa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Clay;
import dev.facedown.barbarossa.internal.clay.Sculptures;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;
import picocli.CommandLine;

class ClayCommandTest {
    private static final List<String> NAMES = List.copyOf(Sculptures.standard().names());

    @TempDir
    private Path folder;

    private List<Path> draw(String into, String... flags) throws Exception {
        Path out = folder.resolve(into);
        String[] args = Stream.concat(Stream.of("--out", out.toString()), Stream.of(flags))
                .toArray(String[]::new);
        CommandLine command = new CommandLine(new ClayCommand()).setOut(new PrintWriter(new StringWriter()));
        assertThat(command.execute(args)).isZero();
        try (Stream<Path> sheets = Files.list(out)) {
            return sheets.sorted().toList();
        }
    }

    private static List<String> labels(List<Path> sheets) throws Exception {
        List<String> labels = new ArrayList<>();
        for (Path sheet : sheets) {
            NodeList texts = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(sheet.toFile())
                    .getElementsByTagName("text");
            IntStream.range(0, texts.getLength())
                    .forEach(i -> labels.add(texts.item(i).getTextContent()));
        }
        return labels;
    }

    @Test
    void sheetsNameEverySculptureAndVaryWithTheSeed() throws Exception {
        List<Path> sheets = draw("a", "--seed", "5");
        String first = Files.readString(sheets.get(0));

        assertThat(labels(sheets)).isEqualTo(NAMES);
        assertThat(draw("b", "--seed", "5").get(0)).content().isEqualTo(first);
        assertThat(draw("c", "--seed", "6").get(0)).content().isNotEqualTo(first);
    }

    @Test
    void unnamedSheetsHaveOnlyNumbersWhichTheKeyExplains() throws Exception {
        List<Path> sheets = draw("blind", "--unnamed", "--plain");
        List<String[]> key = Files.readAllLines(folder.resolve("blind-key.txt")).stream()
                .map(line -> line.split(" ", 2))
                .toList();
        List<String> names = key.stream().map(line -> line[1]).toList();

        assertThat(labels(sheets)).isEqualTo(key.stream().map(line -> line[0]).toList());
        assertThat(names).containsExactlyInAnyOrderElementsOf(NAMES).isNotEqualTo(NAMES);
        assertThat(sheets.get(0))
                .content()
                .containsSubsequence(names.stream()
                        .limit(ContactSheet.CAPACITY)
                        .map(name -> Sculptures.standard()
                                .plain(name)
                                .flatMap(Clay::toSvg)
                                .orElseThrow())
                        .toList());
    }
}
