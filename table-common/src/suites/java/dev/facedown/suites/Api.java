package dev.facedown.suites;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists a module's API, one line for each fact that a program may depend on, so that a change shows in a diff. */
public final class Api {

    private Api() {}

    public static void assertCurrent(Class<?> inModule) {
        Set<String> exported = exportedPackages(inModule);
        assertThat(exported).as("exported packages").noneMatch(name -> name.contains(".internal"));
        assertCurrent("api.txt", inModule, exported);
    }

    /** Checks the list of the public types in these packages, of the jar or folder that has this class. */
    public static void assertCurrent(String file, Class<?> inModule, Set<String> exported) {
        List<String> now = JarRules.module(inModule).stream()
                .filter(type -> exported.contains(type.getPackageName()))
                .map(JavaClass::reflect)
                .filter(Api::isPublic)
                .sorted((a, b) -> a.getName().compareTo(b.getName()))
                .flatMap(type -> lines(type).stream())
                .toList();
        Golden.assertCurrent(file, String.join("\n", now) + "\n");
    }

    /** Tests run on the class path, so the module's declaration is read from its build folder. */
    private static Set<String> exportedPackages(Class<?> inModule) {
        Path classes = Path.of(URI.create(
                inModule.getProtectionDomain().getCodeSource().getLocation().toString()));
        return ModuleFinder.of(classes).findAll().stream()
                .flatMap(module -> module.descriptor().exports().stream())
                .map(ModuleDescriptor.Exports::source)
                .collect(toSet());
    }

    private static List<String> lines(Class<?> type) {
        String name = type.getName().substring(type.getPackageName().length() + 1);
        List<String> facts = new ArrayList<>();
        Stream.concat(Stream.of(type.getGenericInterfaces()), Stream.ofNullable(type.getGenericSuperclass()))
                .filter(parent -> parent != Object.class)
                .forEach(parent -> facts.add("is a " + parent.getTypeName()));
        if (type.isSealed() && !type.isEnum()) {
            facts.add(
                    "permits " + sorted(Stream.of(type.getPermittedSubclasses()).map(Class::getSimpleName)));
        } else if (type.isEnum()) {
            facts.add("constants " + List.of(type.getEnumConstants()));
        } else if (type.isRecord()) {
            facts.add("components "
                    + Stream.of(type.getRecordComponents())
                            .map(RecordComponent::getName)
                            .toList());
        }
        Stream.of(type.getDeclaredFields())
                .filter(Api::isVisible)
                .filter(f -> !f.isEnumConstant())
                .map(Api::field)
                .forEach(facts::add);
        Stream.of(type.getDeclaredConstructors()).filter(Api::isVisible).forEach(c -> facts.add(c.toGenericString()));
        Stream.of(type.getDeclaredMethods())
                .filter(Api::isVisible)
                .filter(Api::isOwn)
                .forEach(m -> facts.add(m.toGenericString()));
        Stream<String> members =
                facts.stream().map(fact -> name + ": " + shortened(fact.replace(type.getName() + ".", "")));
        return Stream.concat(Stream.of(declaration(type)), members.sorted()).toList();
    }

    /** Later JDKs add words such as "sealed" to a class's own description, so it is put together here. */
    private static String declaration(Class<?> type) {
        String parameters = Stream.of(type.getTypeParameters())
                .map(parameter -> parameter + " extends "
                        + sorted(Stream.of(parameter.getBounds()).map(Type::getTypeName)))
                .collect(joining(", "))
                .replace(" extends java.lang.Object", "");
        return Modifier.toString(type.getModifiers()) + " " + type.getName()
                + (parameters.isEmpty() ? "" : "<" + parameters + ">");
    }

    private static String field(Field field) {
        try {
            boolean constant = Modifier.isStatic(field.getModifiers())
                    && (field.getType().isPrimitive() || field.getType() == String.class);
            return field.toGenericString() + (constant ? " = " + field.get(null) : "");
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static String shortened(String fact) {
        return fact.replaceAll("\\b(java|dev)(\\.[a-z]+)+\\.(?=[A-Z])", "");
    }

    private static String sorted(Stream<String> names) {
        return names.sorted().collect(joining(", "));
    }

    private static boolean isOwn(Method method) {
        return !Set.of("equals", "hashCode", "toString").contains(method.getName())
                && !(method.getDeclaringClass().isEnum()
                        && Set.of("values", "valueOf").contains(method.getName()));
    }

    private static boolean isVisible(Member member) {
        return !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    private static boolean isPublic(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass()));
    }
}
