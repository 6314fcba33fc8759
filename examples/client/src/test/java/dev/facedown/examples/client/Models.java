package dev.facedown.examples.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Builds and inspects generated models through their public methods, so that one test serves every client. */
final class Models {
    private Models() {}

    /** Builds a command as a program would: it makes the variant, calls its setters, and wraps it. */
    static Object command(Client client, String family, JsonNode command) throws ReflectiveOperationException {
        Class<?> variant = client.model(family + capitalised(command.get("type").asText()));
        Object model = variant.getConstructor().newInstance();
        for (Map.Entry<String, JsonNode> field : command.properties()) {
            Method setter = Arrays.stream(variant.getMethods())
                    .filter(method -> method.getName().equals("set" + capitalised(field.getKey())))
                    .findFirst()
                    .orElseThrow();
            setter.invoke(model, value(field.getValue(), setter.getParameterTypes()[0]));
        }
        Object wrapped = client.model(family).getConstructor().newInstance();
        wrapped.getClass().getMethod("setActualInstance", Object.class).invoke(wrapped, model);
        return wrapped;
    }

    private static Object value(JsonNode value, Class<?> type) throws ReflectiveOperationException {
        if (type.isEnum()) {
            return type.getMethod("fromValue", String.class).invoke(null, value.asText());
        } else if (value.isArray()) {
            return value.valueStream().map(JsonNode::asText).toList();
        } else if (value.isBoolean()) {
            return value.asBoolean();
        }
        return value.isInt() ? value.numberValue() : value.asText();
    }

    /** Returns the variant that a model of a sealed family holds. */
    static Object variant(Object model) throws ReflectiveOperationException {
        return model.getClass().getMethod("getActualInstance").invoke(model);
    }

    /** Returns the keys, at any depth, that a model could keep only as additional properties. */
    static List<Object> undeclaredKeys(Object model) throws ReflectiveOperationException {
        List<Object> keys = new ArrayList<>();
        if (model instanceof List<?> items) {
            for (Object item : items) {
                keys.addAll(undeclaredKeys(item));
            }
        } else if (model != null && isGenerated(model.getClass())) {
            boolean family = model.getClass().getSuperclass().getSimpleName().equals("AbstractOpenApiSchema");
            if (family) {
                return undeclaredKeys(variant(model));
            }
            for (Method getter : model.getClass().getDeclaredMethods()) {
                if (getter.getName().startsWith("get") && getter.getParameterCount() == 0) {
                    Object value = getter.invoke(model);
                    if (getter.getName().equals("getAdditionalProperties") && value instanceof Map<?, ?> others) {
                        keys.addAll(others.keySet());
                    }
                    keys.addAll(undeclaredKeys(value));
                }
            }
        }
        return keys;
    }

    private static boolean isGenerated(Class<?> type) {
        return type.getPackageName().endsWith(".model") && !type.isEnum();
    }

    static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }
}
