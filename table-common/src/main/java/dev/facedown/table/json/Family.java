package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A codec for a sealed interface and its subtypes, such as a game's commands. Each subtype is written as an object
 * whose key {@code type} names the subtype. Start with {@link Codecs#family}.
 *
 * <p>Writing a value of a subtype that was not added throws {@link IllegalStateException}.
 *
 * @param <T> the sealed interface
 */
public final class Family<T> extends Codec<T> {
    private static final String TYPE = "type";

    private final String name;
    private final List<Member<? extends T>> members;
    private final Map<String, Member<? extends T>> membersByType = new HashMap<>();

    record Member<M>(String type, Class<M> javaType, ObjectCodec<M> codec) {
        void encode(Object value, JsonWriter out) {
            codec.encode(javaType.cast(value), out);
        }

        Members membersOf(Object value) {
            return codec.membersOf(javaType.cast(value));
        }
    }

    Family(String name, List<Member<? extends T>> members) {
        this.name = name;
        this.members = members;
        members.forEach(member -> membersByType.put(member.type(), member));
    }

    /**
     * Returns a copy of this codec with one more subtype.
     *
     * @param type the value of the key {@code type} for this subtype
     * @param description the subtype's fields, as for {@link Codecs#object}
     * @throws IllegalArgumentException if another subtype already uses this {@code type}
     */
    public <M extends T> Family<T> with(String type, Class<M> javaType, Function<Fields<M>, M> description) {
        if (types().contains(type)) {
            throw new IllegalArgumentException(name + " already has the type " + type);
        }
        Function<Fields<M>, M> withType = f -> {
            f.derived(TYPE, Codecs.STRING, member -> type);
            return description.apply(f);
        };
        List<Member<? extends T>> more = new ArrayList<>(members);
        more.add(new Member<>(type, javaType, new ObjectCodec<>(type, withType, false)));
        return new Family<>(name, more);
    }

    @Override
    T decode(JsonValue node) {
        JsonValue type = node.member(TYPE);
        if (type == null) {
            throw node.lacks(TYPE);
        }
        Member<? extends T> member = membersByType.get(type.string());
        if (member == null) {
            throw type.path().problem("expected one of " + types());
        }
        return member.codec().decode(node);
    }

    @Override
    void encode(T value, JsonWriter out) {
        memberFor(value).encode(value, out);
    }

    private Member<? extends T> memberFor(T value) {
        for (Member<? extends T> member : members) {
            if (member.javaType().isInstance(value)) {
                return member;
            }
        }
        throw new IllegalStateException(
                name + " does not describe " + value.getClass().getName());
    }

    @Override
    void edit(T earlier, T later, Diff diff) {
        diff.editObject(memberFor(earlier).membersOf(earlier), memberFor(later).membersOf(later));
    }

    @Override
    void describe(SchemaNode schema, Optional<T> sample) {
        schema.put("type", "object").put("properties", Map.of(TYPE, Map.of("enum", types())));
    }

    private List<String> types() {
        return members.stream().map(Member::type).toList();
    }
}
