package dev.shortener.it.release;

import dev.shortener.Experimental;
import dev.shortener.transfer.BackupEntry;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiConstructor;
import japicmp.model.JApiField;
import japicmp.model.JApiMethod;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javassist.CtClass;
import javassist.CtMember;
import javassist.NotFoundException;

/**
 * Finds what would stop a user of one jar from compiling or linking against its successor. The rules are those of "What
 * counts as the library's API" in {@code docs/compatibility.md}.
 */
final class ApiBreaks {
    /** Sealed types that may gain a case, since a backup holds whatever a store does. */
    private static final Set<String> MAY_GAIN_CASES = Set.of(BackupEntry.class.getName());

    private static final int VISIBLE = Modifier.PUBLIC | Modifier.PROTECTED;

    private final List<String> found = new ArrayList<>();

    private ApiBreaks() {}

    /**
     * Gives one line for each break.
     *
     * @param oldLibraries the jars that were released with {@code oldJar}; all else comes from the tests' class path
     */
    static List<String> between(Path oldJar, Path newJar, List<Path> oldLibraries) throws NotFoundException {
        var options = new JarArchiveComparatorOptions();
        options.setAccessModifier(AccessModifier.PROTECTED);
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(oldLibraries.stream().map(Path::toString).toList());
        options.setNewClassPath(List.of(newJar.toString()));
        var breaks = new ApiBreaks();
        for (JApiClass type : new JarArchiveComparator(options).compare(archive(oldJar), archive(newJar))) {
            if (type.getOldClass().isPresent() && isApi(type.getOldClass().get())) {
                breaks.addChanges(type);
                breaks.addNewCases(type);
            }
        }
        return breaks.found;
    }

    private void addChanges(JApiClass type) {
        String name = type.getFullyQualifiedName();
        add(name, type);
        add(name, type.getSuperclass());
        type.getInterfaces().forEach(each -> add(name + " as " + each.getFullyQualifiedName(), each));
        type.getGenericTemplates().forEach(each -> add(name, each));
        for (JApiField field : type.getFields()) {
            if (field.getOldFieldOptional().filter(ApiBreaks::isApi).isPresent()) {
                add(name + "." + field.getName(), field);
            }
        }
        for (JApiConstructor constructor : type.getConstructors()) {
            constructor
                    .getOldConstructor()
                    .filter(ApiBreaks::isApi)
                    .ifPresent(old -> addCall(old.getLongName(), constructor));
        }
        for (JApiMethod method : type.getMethods()) {
            // A new method is a break too, where it is abstract.
            if (method.getOldMethod().map(ApiBreaks::isApi).orElse(true)) {
                String signature = method.getOldMethod()
                        .or(method::getNewMethod)
                        .orElseThrow()
                        .getLongName();
                addCall(signature, method);
                add(signature, method.getReturnType());
            }
        }
    }

    private void addCall(String signature, JApiBehavior call) {
        add(signature, call);
        call.getParameters().forEach(each -> add(signature, each));
        call.getGenericTemplates().forEach(each -> add(signature, each));
    }

    private void add(String name, JApiCompatibility part) {
        part.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .forEach(change -> found.add(name + ": " + change.getType()));
    }

    /** Japicmp does not look at sealed types, though a new case breaks every exhaustive switch. */
    private void addNewCases(JApiClass type) {
        String name = type.getFullyQualifiedName();
        if (type.getNewClass().isEmpty() || MAY_GAIN_CASES.contains(name)) {
            return;
        }
        Set<String> before = cases(type.getOldClass().orElseThrow());
        Set<String> after = cases(type.getNewClass().get());
        if (!before.equals(after)) {
            found.add(name + ": its sealed cases were " + before + " and are " + after);
        }
    }

    /** The classes that a sealed type permits; none for any other type, or for an enum, which may gain constants. */
    private static Set<String> cases(CtClass type) {
        Set<String> cases = new TreeSet<>();
        byte[] permitted = type.isEnum() ? null : type.getAttribute("PermittedSubclasses");
        if (permitted != null) {
            // The attribute holds a count and then one index into the constant pool per class (JVMS 4.7.31).
            CharBuffer indexes = ByteBuffer.wrap(permitted).asCharBuffer().position(1);
            indexes.chars()
                    .forEach(index ->
                            cases.add(type.getClassFile2().getConstPool().getClassInfo(index)));
        }
        return cases;
    }

    /** This is asked of released members only, so marking one as experimental afterwards excuses nothing. */
    private static boolean isApi(CtMember member) {
        return (member.getModifiers() & VISIBLE) != 0 && !member.hasAnnotation(Experimental.class);
    }

    private static boolean isApi(CtClass type) throws NotFoundException {
        CtClass outer = type.getDeclaringClass();
        return (type.getModifiers() & VISIBLE) != 0
                && !type.getPackageName().contains("internal")
                && !type.hasAnnotation(Experimental.class)
                && (outer == null || isApi(outer));
    }

    private static JApiCmpArchive archive(Path jar) {
        return new JApiCmpArchive(jar.toFile(), jar.getFileName().toString());
    }
}
