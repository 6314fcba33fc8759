package dev.facedown.barbarossa;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.Contract;
import dev.facedown.suites.Tally;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class ClayTest {
    private static final String BALL = "clay1 o100,120,40,30,0";
    private static final Pattern AS_THE_PAGE_READS = Pattern.compile("clay1( [obc]\\d{1,3}(,\\d{1,3}){4}){1,64}");
    private static final Map<String, List<String>> ATTRIBUTES = Map.of(
            "svg", List.of("xmlns", "viewBox"),
            "radialGradient", List.of("id", "cx", "cy", "r"),
            "stop", List.of("offset", "stop-color", "stop-opacity"),
            "path", List.of("d", "fill", "fill-opacity", "stroke", "stroke-width", "transform"));
    private static final Pattern VALUE = Pattern.compile("[-0-9. MQZ]+|#[0-9a-f]{3,6}|translate\\(1\\.5 3\\)"
            + "|facedown-clay-[0-9a-f]{12}|url\\(#facedown-clay-[0-9a-f]{12}\\) none|http://www\\.w3\\.org/2000/svg");
    private static final List<String> JUNK =
            List.of("<script>", "\"", "&", "]]>", " ", ",", "-", ".", "\n", "\0", "7", "o", "٣", "７", "\ud800", "");

    private static List<Element> elements(String svg, String tag) throws Exception {
        NodeList found = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    private static List<String> ofPaths(String shape, int rgb, String attribute) throws Exception {
        return elements(Clay.toSvg(shape, rgb).orElseThrow(), "path").stream()
                .map(path -> path.getAttribute(attribute))
                .toList();
    }

    /** The outlines are what the page's own script gives. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "o101,93,41,29,17 | M140.3 93.5Q143.3 105.9 133.8 114.6Q124.4 123.2 108.1 123.1Q91.8 123."
                        + "0 78.3 114.0Q64.8 105.0 61.7 92.5Q58.7 80.1 68.2 71.4Q77.6 62.8 93.9 62.9Q110.2 63.0 123"
                        + ".7 72.0Q137.2 81.0 140.3 93.5Z",
                "b3,197,37,53,203 | M21.2 247.9Q16.3 260.2 7.6 257.1Q-1.1 254.0 -17.7 245.8Q-34.3 237.6 -"
                        + "43.0 234.5Q-51.8 231.3 -46.9 219.0Q-42.1 206.6 -31.1 182.5Q-20.0 158.4 -15.2 146.1Q-10.3"
                        + " 133.8 -1.6 136.9Q7.1 140.0 23.7 148.2Q40.3 156.4 49.0 159.5Q57.8 162.7 52.9 175.0Q48.1 "
                        + "187.4 37.1 211.5Q26.0 235.6 21.2 247.9Z",
                "c120,80,23,61,311 | M78.6 48.6Q69.4 36.0 83.1 43.4Q96.9 50.8 126.4 67.9Q156.0 85.1 169.2"
                        + " 93.2Q182.3 101.3 178.4 106.7Q174.5 112.1 167.0 120.8Q159.4 129.5 154.6 134.1Q149.7 138."
                        + "8 139.9 126.9Q130.0 114.9 108.9 88.1Q87.9 61.2 78.6 48.6Z"
            })
    void aLumpHasThePagesOutlineForItsShadowBodyAndLight(String lump, String outline) throws Exception {
        assertThat(ofPaths("clay1 " + lump, 0, "d")).containsExactly(outline, outline, outline);
    }

    @Test
    void lumpsAreDrawnFromBackToFront() throws Exception {
        List<String> both = ofPaths(BALL + " c9,9,9,9,9", 0, "d");

        assertThat(both.subList(0, 3)).isEqualTo(ofPaths(BALL, 0, "d"));
        assertThat(both.subList(3, 6)).isEqualTo(ofPaths("clay1 c9,9,9,9,9", 0, "d"));
    }

    @Test
    void theBodyHasTheColourAndADarkerEdge() throws Exception {
        assertThat(ofPaths(BALL, 0x00c2ff, "fill")).startsWith("#000", "#00c2ff");
        assertThat(ofPaths(BALL, 0x00c2ff, "stroke")).containsExactly("", "#0e6f9b", "");
        assertThat(Clay.toSvg(BALL, 0xff00c2ff)).isEqualTo(Clay.toSvg(BALL, 0x00c2ff));
        assertThat(Clay.toSvg(BALL)).isEqualTo(Clay.toSvg(BALL, 0xc08d68));
    }

    @Test
    void picturesOnOnePageEachUseTheirOwnLight() throws Exception {
        List<String> pictures = Stream.of(Clay.toSvg(BALL, 1), Clay.toSvg(BALL, 2), Clay.toSvg("clay1 b9,9,9,9,9", 1))
                .map(Optional::orElseThrow)
                .toList();
        String page = "<p>" + String.join("", pictures) + "</p>";
        List<String> lights = elements(page, "radialGradient").stream()
                .map(light -> "url(#" + light.getAttribute("id") + ") none")
                .toList();

        assertThat(lights).hasSize(3).doesNotHaveDuplicates();
        assertThat(elements(page, "path").stream().map(path -> path.getAttribute("fill")))
                .filteredOn(fill -> fill.startsWith("url"))
                .isEqualTo(lights);
    }

    @Test
    void numbersAreBroughtWithinRange() {
        assertThat(Clay.toSvg("clay1 b999,201,101,999,725 c007,0,0,1,360"))
                .isPresent()
                .isEqualTo(Clay.toSvg("clay1 b200,200,100,100,5 c7,0,2,2,0"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "a thick, bent piece",
                "clay1",
                "clay1 ",
                "clay2 o1,1,1,1,1",
                "Clay1 o1,1,1,1,1",
                " clay1 o1,1,1,1,1",
                "clay1  o1,1,1,1,1",
                "clay1\to1,1,1,1,1",
                "clay1 o1,1,1,1,1 ",
                "clay1 o1,1,1,1,1\n",
                "clay1 x1,1,1,1,1",
                "clay1 o1,1,1,1",
                "clay1 o1,1,1,1,1,1",
                "clay1 o1000,1,1,1,1",
                "clay1 o-1,1,1,1,1",
                "clay1 o+1,1,1,1,1",
                "clay1 o1.5,1,1,1,1",
                "clay1 o１,1,1,1,1",
                "clay1 o٣,1,1,1,1",
                "clay1 o1,1,1,1,1 <script>"
            })
    void otherTextIsNotDrawn(String text) {
        assertThat(Clay.toSvg(text)).isEmpty();
    }

    @Test
    void sixtyFourLumpsAreTheMost() {
        assertThat(Clay.toSvg("clay1" + " o100,100,100,100,100".repeat(64))).isPresent();
        assertThat(Clay.toSvg("clay1" + " o1,1,1,1,1".repeat(65))).isEmpty();
        assertThat(Clay.toSvg("clay1" + " o1,1,1,1,1".repeat(1_000_000))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "ar-EG", "th-TH-u-nu-thai"})
    void theDefaultLocaleMakesNoDifference(String tag) {
        Optional<String> usual = Clay.toSvg(BALL);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(Clay.toSvg(BALL)).isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Property(seed = Contract.SEED, tries = 300, shrinking = ShrinkingMode.OFF)
    void anyTextGivesNothingOrWellFormedSvgOfKnownParts(@ForAll long seed, @ForAll int rgb) throws Exception {
        String text = nearlyAShape(new Random(seed));
        Optional<String> svg = Clay.toSvg(text, rgb);

        assertThat(svg.isPresent()).isEqualTo(AS_THE_PAGE_READS.matcher(text).matches());
        Tally.count(svg.isPresent() ? "drawn" : "refused");
        Tally.requireAtLeast(50, "drawn");
        Tally.requireAtLeast(50, "refused");
        if (svg.isPresent()) {
            for (Element element : elements(svg.get(), "*")) {
                assertHarmless(element);
            }
        }
    }

    private static void assertHarmless(Element element) {
        assertThat(ATTRIBUTES).containsKey(element.getTagName());
        assertThat(element.getTextContent()).isEmpty();
        for (int i = 0; i < element.getAttributes().getLength(); i++) {
            var attribute = element.getAttributes().item(i);
            assertThat(attribute.getNodeName()).isIn(ATTRIBUTES.get(element.getTagName()));
            assertThat(attribute.getNodeValue()).matches(VALUE);
        }
    }

    private static String nearlyAShape(Random random) {
        StringBuilder text = new StringBuilder("clay1");
        for (int lumps = random.nextInt(random.nextBoolean() ? 8 : 70); lumps > 0; lumps--) {
            text.append(' ').append("obc".charAt(random.nextInt(3)));
            text.append(random.ints(5, 0, random.nextBoolean() ? 200 : 1000)
                    .mapToObj(Integer::toString)
                    .collect(joining(",")));
        }
        if (random.nextBoolean()) {
            int at = random.nextInt(text.length() + 1);
            text.replace(at, at + random.nextInt(2), JUNK.get(random.nextInt(JUNK.size())));
        }
        return text.toString();
    }
}
