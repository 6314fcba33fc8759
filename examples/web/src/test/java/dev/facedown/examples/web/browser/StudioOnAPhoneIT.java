package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StudioOnAPhoneIT {
    @RegisterExtension
    final Tabs tabs = new Tabs();

    private Tab ann;

    @BeforeEach
    void annSculptsAtATimedTable() {
        ann = tabs.open(Tabs.SMALL_PHONE);
        ann.page.navigate("/#" + tabs.table(ann, """
                {"game": "barbarossa", "turnSeconds": 30, "seats": [{}, {}, {}]}
                """).get(0));
        assertThat(ann.find(".idea")).hasCount(6);
    }

    @Test
    void theClockAndWhatIsAtStakeStayInSight() {
        Locator deadline = ann.find(".deadline");
        assertThat(ann.find(".riddle")).containsText("five minutes more");
        assertThat(deadline).containsText("you resign");
        staysInSight(deadline);

        ann.page.clock().setFixedTime(System.currentTimeMillis() + 280_000);
        assertThat(deadline.locator("[role=alert]")).containsText("Last minute");
        ann.page.setViewportSize(375, 553);
        ann.find("#language").click();
        assertThat(deadline).containsText("投了");
        staysInSight(deadline);
    }

    @Test
    void aFingerMovesTheSmallestLumpEvenOnTopOfAnother() {
        ann.find("[name=topic]").fill("snail");
        ann.button("Add a block").tap();
        ann.button("Add a ball").tap();
        for (int presses = 0; presses < 6; presses++) {
            ann.press("Shift+ArrowLeft", "Shift+ArrowDown");
        }
        ann.find(".wheel").scrollIntoViewIfNeeded();
        // Beside the ball, which is at 100,104 and 4 wide.
        swipe(106, 110, 50, -50);
        ann.button("Put it on the stage").click();

        assertThat(ann.view(1).at("/sculptures/0/shape").asText()).isEqualTo("clay1 b88,116,26,26,0 o150,54,2,2,0");
    }

    @Test
    void noTextIsUnderTwelvePixelsInTheStudioOrInAShapeOfWords() {
        ann.page.setViewportSize(320, 553);
        assertThat(smallestText(".studio")).isGreaterThanOrEqualTo(12);
        for (int version = 1; version <= 3; version++) {
            ann.find("[name=topic]").fill("snail" + version);
            ann.find("[name=clue]").fill("a coil with horns");
            ann.button("Put it on the stage").click();
            ann.awaitVersion(version);
        }
        assertThat(smallestText(".worded")).isGreaterThanOrEqualTo(12);
    }

    private void staysInSight(Locator deadline) {
        for (int top : List.of(0, 450, 9999)) {
            ann.page.evaluate("top => scrollTo(0, top)", top);
            assertThat(deadline.locator(".clock")).isInViewport(new IsInViewportOptions().setRatio(1));
        }
        assertThat(ann.scrollsSideways()).isFalse();
    }

    /** In pixels as drawn, since an SVG scales its text. It is 0 if there is no text. */
    private double smallestText(String selector) {
        Object size = ann.find(selector).first().evaluate("""
                (root) => [...root.querySelectorAll('*')]
                  .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
                  .map((each) => parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1))
                  .sort((a, b) => a - b)[0] ?? 0""");
        return ((Number) size).doubleValue();
    }

    /** Drags a finger over the wheel, in a shape's units. Playwright's own touchscreen can only tap. */
    private void swipe(int x, int y, int right, int down) {
        BoundingBox wheel = ann.find(".wheel").boundingBox();
        double unit = (wheel.width - 2) / 200;
        CDPSession chromium = ann.page.context().newCDPSession(ann.page);
        String finger = "[{'x':%s,'y':%s}]";
        double left = wheel.x + 1 + x * unit;
        double top = wheel.y + 1 + y * unit;
        touch(chromium, "touchStart", finger.formatted(left, top));
        touch(chromium, "touchMove", finger.formatted(left + right * unit, top + down * unit));
        touch(chromium, "touchEnd", "[]");
    }

    private static void touch(CDPSession chromium, String type, String fingers) {
        String event = "{'type':'%s','touchPoints':%s}".formatted(type, fingers);
        chromium.send("Input.dispatchTouchEvent", JsonParser.parseString(event).getAsJsonObject());
    }
}
