package dev.facedown.examples.web.browser;

import java.util.List;

final class Legibility {
    private Legibility() {}

    /** Returns each visible text that is set below 12 pixels, with its size. */
    static List<?> tooSmall(Tab tab) {
        return (List<?>) tab.find("#app *").evaluateAll("""
                (all) => all
                  .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node.data?.trim()))
                  .map((each) => [parseFloat(getComputedStyle(each).fontSize), each.textContent])
                  .filter(([size]) => size < 12)""");
    }
}
