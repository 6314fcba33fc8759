package dev.facedown.examples.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Japanese default names are long, and differ only in their last character. */
class DefaultNamesIT {
    private static final String PLACEHOLDER_FITS = """
            (field) => {
              field.value = field.placeholder;
              return field.scrollWidth <= field.clientWidth;
            }""";

    @RegisterExtension
    final Tabs tabs = new Tabs();

    @Test
    void aNarrowPhoneShowsEachNumberInTheLobbyAndOnTheBoard() {
        Tab tab = tabs.open(options -> options.setViewportSize(320, 640).setLocale("ja"));
        tab.page.navigate("/");
        assertThat(tab.find("[name=name-3]").evaluate(PLACEHOLDER_FITS)).isEqualTo(true);

        String table = "{\"game\":\"skull\",\"seats\":[{},{},{},{}],\"turnSeconds\":600}";
        tab.page.navigate("/#" + tabs.table(tab, table).get(0));

        Locator numbers = tab.find(".plate .ordinal");
        assertThat(numbers).hasText(new String[] {"1", "2", "3", "4"});
        for (Locator number : numbers.all()) {
            assertThat(number).isInViewport(new IsInViewportOptions().setRatio(0.9));
        }
    }

    @Test
    void aPhoneShowsEachNameOnOneLineAmongTheLinks() {
        Tab tab = tabs.open(options -> Tabs.PHONE.apply(options).setLocale("ja"));
        tab.page.navigate("/");
        tab.find("[name=name-0]").fill("アン");
        tab.find("#create").click();

        Locator names = tab.find(".links .who");
        assertThat(names.last()).isVisible();
        assertThat(names.all().stream().map(name -> name.boundingBox().height).distinct())
                .hasSize(1);
    }
}
