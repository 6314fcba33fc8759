package dev.facedown.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.RequestOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Opens a test's tabs, each with storage of its own. Afterwards it fails the test if any of them logged a fault. */
final class Tabs implements BeforeEachCallback, AfterEachCallback {
    static final UnaryOperator<NewContextOptions> DESKTOP = options -> options.setViewportSize(1024, 700);
    static final UnaryOperator<NewContextOptions> PHONE =
            options -> options.setViewportSize(360, 740).setHasTouch(true);
    static final UnaryOperator<NewContextOptions> SMALL_PHONE =
            options -> options.setViewportSize(360, 640).setHasTouch(true);
    static final UnaryOperator<NewContextOptions> SHORT_PHONE =
            options -> options.setViewportSize(375, 553).setHasTouch(true);

    private final List<Tab> opened = new ArrayList<>();
    private BrowserFixture fixture;

    @Override
    public void beforeEach(ExtensionContext context) {
        fixture = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(BrowserFixture.class, key -> new BrowserFixture(), BrowserFixture.class);
    }

    /** Returns a tab that has not gone anywhere yet. It skips animations unless the device says otherwise. */
    Tab open(UnaryOperator<NewContextOptions> device) {
        return open(device, fixture.server.addresses().get(0).toString());
    }

    /** Does the same for a server of the test's own. */
    Tab open(UnaryOperator<NewContextOptions> device, String address) {
        BrowserContext context = fixture.browser.newContext(device.apply(
                new NewContextOptions().setBaseURL(address).setLocale("en").setReducedMotion(ReducedMotion.REDUCE)));
        context.setDefaultTimeout(BrowserFixture.TIMEOUT_MILLIS);
        Tab tab = new Tab(context.newPage(), address);
        opened.add(tab);
        return tab;
    }

    String db() {
        return fixture.db;
    }

    /** Creates a table for Ann, Bob and Cy, and returns their tokens, then the spectator's. */
    List<String> table(Tab host, String game, String rules) {
        return table(host, """
                {"game": "%s", "rules": %s, "seats": [{"name": "Ann"}, {"name": "Bob"}, {"name": "<b>Cy</b>"}]}
                """.formatted(game, rules));
    }

    /** Creates the table that a request describes, and returns the people's tokens, then the spectator's. */
    List<String> table(Tab host, String table) {
        APIResponse response = host.page
                .request()
                .post(
                        "/api/tables",
                        RequestOptions.create()
                                .setHeader("Content-Type", "application/json")
                                .setData(table));
        assertThat(response.status()).as(response.text()).isEqualTo(201);
        JsonNode links = Tab.json(response.text());
        List<String> tokens = new ArrayList<>(links.get("seats").findValuesAsText("token"));
        tokens.add(links.at("/spectator/token").asText());
        return tokens;
    }

    /** Creates a table with a tab for everyone, Cy's on a phone. No tab has opened its link yet. */
    Party party(String game, String rules) {
        List<Tab> four = List.of(open(DESKTOP), open(DESKTOP), open(PHONE), open(DESKTOP));
        return new Party(four, table(four.get(0), game, rules));
    }

    /** Returns Ann's tab at a table to which nobody else has come. */
    Tab alone(String game) {
        Tab ann = open(DESKTOP);
        ann.page.navigate("/#" + table(ann, game, "{}").get(0));
        ann.awaitVersion(0);
        return ann;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        List<String> faults =
                opened.stream().flatMap(tab -> tab.faults.stream()).toList();
        opened.forEach(tab -> tab.page.context().close());
        assertThat(faults)
                .as("script errors, breaches of the security policy and requests to other hosts")
                .isEmpty();
    }
}
