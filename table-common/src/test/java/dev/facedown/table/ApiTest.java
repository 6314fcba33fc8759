package dev.facedown.table;

import dev.facedown.suites.Api;
import org.junit.jupiter.api.Test;

class ApiTest {
    @Test
    void theApiIsAsListed() {
        Api.assertCurrent(Table.class);
    }
}
