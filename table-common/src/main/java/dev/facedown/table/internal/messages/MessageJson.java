package dev.facedown.table.internal.messages;

import dev.facedown.table.Message;
import dev.facedown.table.Seat;
import dev.facedown.table.internal.json.JsonPrinter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A message's JSON. No codec describes it, since an argument may be of several kinds and nothing reads it back. */
public final class MessageJson {
    private MessageJson() {}

    public static String write(Message message) {
        return JsonPrinter.print(tree(message), false);
    }

    private static Object tree(Object value) {
        if (value instanceof Message message) {
            Map<String, Object> members = new LinkedHashMap<>();
            members.put("key", message.key());
            members.put("arguments", tree(message.arguments()));
            return members;
        } else if (value instanceof List<?> items) {
            return items.stream().map(MessageJson::tree).toList();
        } else if (value instanceof Seat seat) {
            return Map.of("seat", seat.index());
        }
        return value;
    }
}
