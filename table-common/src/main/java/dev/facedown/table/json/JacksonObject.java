package dev.facedown.table.json;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonCreator;
import dev.facedown.table.internal.json.JsonPath;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object as Jackson reads it. A map would not do, since it would keep the last of two equal keys in silence. */
final class JacksonObject {
    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    @JsonCreator
    JacksonObject() {}

    @JsonAnySetter
    void add(String key, @Nullable Object value) {
        if (members.containsKey(key)) {
            throw JsonPath.ROOT.key(key).problem("the key is given twice");
        }
        members.put(key, value);
    }

    Map<String, @Nullable Object> members() {
        return members;
    }
}
