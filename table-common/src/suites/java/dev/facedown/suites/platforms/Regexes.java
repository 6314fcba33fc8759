package dev.facedown.suites.platforms;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Every regex in some classes, read from their bytecode, so that other engines than the JDK's can be given them. */
public final class Regexes {
    /** It passes its caller's regex on, so its callers are searched in its place. */
    private static final String MATCHING = "dev/facedown/table/json/Codecs.matching";

    /** Their first argument is a regex. */
    private static final Set<String> TAKERS = Set.of(
            "java/util/regex/Pattern.compile",
            "java/util/regex/Pattern.matches",
            "java/lang/String.matches",
            "java/lang/String.replaceAll",
            "java/lang/String.replaceFirst",
            "java/lang/String.split",
            MATCHING);

    /** On Android, ICU gives these classes all of Unicode. TeaVM lacks \R, and categories of one letter. */
    private static final Pattern ENGINES_DIFFER = Pattern.compile("\\\\([bBdDsSwWR]|[pP](\\{.}|[^{]))|\\(\\?[a-z]*U");

    private final SortedSet<String> all = new TreeSet<>();
    private final List<String> faults = new ArrayList<>();

    public Regexes(Path classes) throws IOException, AnalyzerException {
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_DEBUG);
                for (MethodNode method : type.methods) {
                    search(type.name, method);
                }
            }
        }
    }

    public SortedSet<String> all() {
        return all;
    }

    /** Returns a line for each regex that is no constant, or that another engine reads otherwise. */
    public List<String> faults() {
        return faults;
    }

    private void search(String owner, MethodNode method) throws AnalyzerException {
        String where = owner + "." + method.name;
        for (AbstractInsnNode step : method.instructions) {
            if (step instanceof MethodInsnNode call
                    && TAKERS.contains(call.owner + "." + call.name)
                    && !where.equals(MATCHING)) {
                Frame<SourceValue> frame = new Analyzer<>(new SourceInterpreter())
                        .analyze(owner, method)[method.instructions.indexOf(step)];
                frame.getStack(frame.getStackSize() - Type.getArgumentCount(call.desc))
                        .insns
                        .forEach(source -> add(where, source));
            } else if (step instanceof InvokeDynamicInsnNode lambda
                    && Stream.of(lambda.bsmArgs)
                            .anyMatch(argument -> argument instanceof Handle target
                                    && TAKERS.contains(target.getOwner() + "." + target.getName()))) {
                add(where, step);
            }
        }
    }

    private void add(String where, AbstractInsnNode source) {
        if (source instanceof LdcInsnNode constant && constant.cst instanceof String regex) {
            all.add(regex);
            if (ENGINES_DIFFER.matcher(regex).find()) {
                faults.add(where + " has a regex that engines read differently: " + regex);
            }
        } else {
            faults.add(where + " has a regex that is no constant");
        }
    }
}
