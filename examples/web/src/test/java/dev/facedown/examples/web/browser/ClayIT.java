package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClayIT {
    /** The wheel's side, in a shape's units. */
    private static final int SIDE = 200;

    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Tab ann;

    @BeforeEach
    void annSculpts() {
        ann = tabs.alone("barbarossa");
    }

    @Test
    void lumpsAreAddedDraggedStretchedAndRemovedAndOutliveAReload() {
        ann.button("Add a ball").click();
        drag(".wheel .lump", -40, 20);
        drag(".wheel .stretch", 10, -16);
        ann.button("Add a cone").click();
        ann.button("Remove").click();
        ann.button("Add a block").click();
        drag(".wheel .turn", 37, 37);
        ann.button("Copy").click();
        ann.button("Undo").click();
        ann.find("[name=topic]").fill("snail");

        ann.page.reload();
        ann.button("Put it on the stage").click();

        assertThat(shape()).isEqualTo("clay1 o48,136,36,10,0 b100,104,26,26,90");
        assertThat(ann.find(".wheel .lump")).hasCount(0);
        assertThat(ann.find("[name=topic]")).isEmpty();
    }

    @Test
    void theKeyboardAloneMakesASculpture() {
        ann.tabTo("[name=topic]");
        ann.page.keyboard().type("tent");
        ann.tabTo("[aria-label='Add a cone']");
        ann.press("Enter", "ArrowRight", "ArrowUp", "Shift+ArrowRight", "Shift+ArrowDown", "[");
        ann.press("Shift+Tab", "Enter", "Delete");
        ann.tabTo("[data-command=sculpt]");
        ann.press("Enter");

        assertThat(shape()).isEqualTo("clay1 c92,112,30,22,345");
    }

    @Test
    void aTopicTypedOverASuggestionIsTheirOwnAndARefusalLosesNothing() {
        ann.button("Add a ball").click();
        ann.find(".idea").first().click();
        assertThat(ann.find("[name=synonyms]")).not().isEmpty();
        ann.find("[name=topic]").fill("電話");
        assertThat(ann.find("[name=synonyms]")).isEmpty();
        ann.button("Put it on the stage").click();
        assertThat(ann.find(".problem")).containsText("reading");

        ann.find("[name=reading]").fill("でんわ");
        ann.button("Put it on the stage").click();
        assertThat(shape()).isEqualTo("clay1 o88,116,26,26,0");
        assertThat(ann.find(".problem")).isEmpty();
    }

    @Test
    void aShapeFromAnyoneIsBroughtWithinBoundsOrReadAsWords() {
        String largestLump = " o200,200,100,100,359";
        assertThat(rewritten("clay1 b999,0,0,999,725")).isEqualTo("clay1 b200,0,2,100,5");
        assertThat(rewritten("clay1" + largestLump.repeat(64)))
                .isEqualTo("clay1" + largestLump.repeat(64))
                .hasSizeLessThanOrEqualTo(2048);
        for (String words : List.of(
                "",
                "round and red",
                "clay1",
                "clay1 x1,2,3,4,5",
                "clay1 o1,2,3,4",
                "clay1 o1e9,2,3,4,5",
                "clay1 o1,2,3,4,5\n",
                "clay1 o1,2,3,4,5\"/><script>",
                "clay1" + largestLump.repeat(65))) {
            assertThat(rewritten(words)).as(words).isNull();
        }
    }

    private String rewritten(String shape) {
        return (String) ann.page.evaluate("""
                async (text) => {
                  const { readShape, writeShape } = await import('/clay/shape.js');
                  const lumps = readShape(text);
                  return lumps && writeShape(lumps);
                }""", shape);
    }

    private void drag(String selector, int right, int down) {
        double unit = (ann.find(".wheel").boundingBox().width - 2) / SIDE;
        BoundingBox box = ann.find(selector).boundingBox();
        double x = box.x + box.width / 2;
        double y = box.y + box.height / 2;
        Mouse mouse = ann.page.mouse();
        mouse.move(x, y);
        mouse.down();
        mouse.move(x + right * unit, y + down * unit, new Mouse.MoveOptions().setSteps(3));
        mouse.up();
    }

    private String shape() {
        ann.awaitVersion(1);
        return ann.view(1).at("/sculptures/0/shape").asText();
    }
}
