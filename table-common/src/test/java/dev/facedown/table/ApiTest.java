package dev.facedown.table;

import dev.facedown.suites.Api;
import dev.facedown.testkit.SeededGames;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ApiTest {
    @Test
    void theApiIsAsListed() {
        Api.assertCurrent(Table.class);
    }

    @Test
    void theTestKitsApiIsAsListed() {
        Api.assertCurrent("testkit-api.txt", SeededGames.class, Set.of("dev.facedown.testkit"));
    }
}
