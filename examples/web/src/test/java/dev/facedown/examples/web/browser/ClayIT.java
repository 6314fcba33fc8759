package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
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
        drag(".wheel .turn", 33, 33);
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
    void undoKeysWorkOnTheClayWhereverTheFocusFellButAFieldKeepsItsOwn() {
        Locator topic = ann.find("[name=topic]");
        Locator lumps = ann.find(".wheel .lump");
        topic.pressSequentially("snail");
        ann.button("Add a ball").click();
        drag(".wheel .lump", -40, 20);
        drag(".wheel .stretch", 10, 10);
        ann.press("Control+z");
        ann.button("Remove").click();
        ann.press("Meta+z");
        assertThat(lumps).hasCount(1);

        // One more than there is to undo.
        ann.press("Control+z", "Control+z", "Control+z");
        assertThat(lumps).hasCount(0);
        assertThat(topic).hasValue("snail");
        ann.press("Control+Shift+Z", "Control+y");

        topic.press("End");
        ann.press("s", "Control+z");
        assertThat(topic).not().hasValue("snails");
        topic.fill("snail");
        ann.button("Put it on the stage").click();
        assertThat(shape()).isEqualTo("clay1 o48,136,26,26,0");
    }

    @Test
    void aLumpGoesToTheBackOrTheFrontByButtonOrKey() {
        ann.find("[name=topic]").fill("snail");
        ann.button("Add a ball").click();
        ann.button("Add a block").click();
        ann.button("Add a cone").click();
        ann.button("To back").click();
        assertThat(ann.find("#lump-0")).hasAccessibleName("Cone 1");
        ann.press("f");
        assertThat(ann.find("#lump-2")).hasAccessibleName("Cone 3");
        ann.press("Shift+Tab", "b");
        assertThat(ann.find("#lump-0")).hasAccessibleName("Block 1");
        ann.button("To front").click();
        ann.button("Put it on the stage").click();

        assertThat(shape()).isEqualTo("clay1 o88,116,26,26,0 c112,92,26,26,0 b100,104,26,26,0");
    }

    @Test
    void aHandleThatHasChangedSidesStillFollowsThePointer() {
        ann.find("[name=topic]").fill("snail");
        ann.button("Add a block").click();
        drag(".wheel .lump", 100, -106);
        drag(".wheel .stretch", -10, 4);
        // The knob is now underneath, 37 from the middle.
        drag(".wheel .turn", -37, -37);
        ann.button("Put it on the stage").click();

        assertThat(shape()).isEqualTo("clay1 b188,10,36,30,90");
    }

    @Test
    void bothHandlesStayOnTheWheelAndOffEachOtherAndTheLumpsMiddle() {
        Object crowded = ann.page.evaluate("""
                async () => {
                  const { ClayEditor } = await import('/clay/editor.js');
                  const { draw } = await import('/shared/dom.js');
                  const box = document.createElement('div');
                  document.getElementById('app').replaceWith(box);
                  box.style.setProperty('width', '300px');
                  const crowded = [];
                  for (const x of [0, 20, 100, 200]) for (const y of [0, 100, 185])
                  for (const size of ['2,2', '26,26', '100,2', '100,100']) for (const angle of [0, 45, 200]) {
                    const shape = `clay1 b${x},${y},${size},${angle}`;
                    const editor = new ClayEditor(shape, () => draw(box, [editor.draw()]));
                    draw(box, [editor.draw()]);
                    box.querySelector('#lump-0').dispatchEvent(new KeyboardEvent('keyup'));
                    const toScreen = box.querySelector('.wheel').getScreenCTM();
                    const middle = new DOMPoint(x, y).matrixTransform(toScreen);
                    const reached = [...box.querySelectorAll('.turn, .stretch')].filter((handle) => {
                      const { x, y, width, height } = handle.getBoundingClientRect();
                      return document.elementFromPoint(x + width / 2, y + height / 2) === handle;
                    });
                    const covered = document.elementFromPoint(middle.x, middle.y)?.closest('.handles');
                    if (reached.length < 2 || covered) crowded.push(shape);
                  }
                  return crowded;
                }""");

        assertThat((List<?>) crowded).isEmpty();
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
