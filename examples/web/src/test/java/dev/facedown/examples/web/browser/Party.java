package dev.facedown.examples.web.browser;

import com.microsoft.playwright.Locator;
import java.util.List;

/** Three people and a spectator at one table. Each move waits until every tab shows it, so no test races the server. */
final class Party {
    final Tab ann;
    final Tab bob;
    final Tab cy;
    final Tab spectator;
    final List<Tab> tabs;
    final List<String> tokens;
    int version;
    private List<Tab> present = List.of();
    private Runnable check = () -> {};

    Party(List<Tab> tabs, List<String> tokens) {
        this.tabs = tabs;
        this.tokens = tokens;
        ann = tabs.get(0);
        bob = tabs.get(1);
        cy = tabs.get(2);
        spectator = tabs.get(3);
    }

    /** Opens these tabs' links, or everyone's. */
    Party sit(Tab... some) {
        follow(some.length == 0 ? tabs.toArray(Tab[]::new) : some);
        present.forEach(tab -> tab.page.navigate("/#" + tokens.get(tabs.indexOf(tab))));
        settle();
        return this;
    }

    /** Sets the tabs that later moves wait for. */
    void follow(Tab... some) {
        present = List.of(some);
    }

    void afterEachMove(Runnable next) {
        check = next;
    }

    void play(Tab tab, String button) {
        play(tab.button(button));
    }

    void play(Locator control) {
        control.click();
        moved();
    }

    void moved() {
        version++;
        settle();
        check.run();
    }

    private void settle() {
        present.forEach(tab -> tab.awaitVersion(version));
    }
}
