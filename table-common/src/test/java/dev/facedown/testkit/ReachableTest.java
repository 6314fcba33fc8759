package dev.facedown.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Update;
import dev.facedown.testkit.internal.Reachable;
import java.lang.reflect.Proxy;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReachableTest {
    private record Holder(String secret) {}

    /** A proxy's fields cannot be read, like those of a real update on the module path. */
    @Test
    void theViewAndEventsOfAnUpdateWithClosedFieldsAreReached() {
        Object update = Proxy.newProxyInstance(
                Update.class.getClassLoader(),
                new Class<?>[] {Update.class},
                (proxy, method, arguments) ->
                        method.getName().equals("view") ? new Holder("in view") : List.of(new Holder("in event")));

        assertThat(Reachable.from(update).stream().filter(String.class::isInstance))
                .containsExactlyInAnyOrder("in view", "in event");
    }
}
