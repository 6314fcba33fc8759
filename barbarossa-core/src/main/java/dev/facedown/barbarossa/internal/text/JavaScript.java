package dev.facedown.barbarossa.internal.text;

import org.teavm.interop.PlatformMarker;
import org.teavm.jso.JSBody;

/**
 * The browser's own Unicode, for what TeaVM's class library lacks. Only TeaVM reads these annotations: a JVM needs
 * none of its jars, and never calls the native methods.
 */
final class JavaScript {
    private JavaScript() {}

    /** TeaVM replaces each call with true, and drops the other branch. So call it right where the code branches. */
    @PlatformMarker
    static boolean isRunning() {
        return false;
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    static native String normalize(String text, String form);

    @JSBody(
            params = "text",
            script = "return Array.from(new Intl.Segmenter().segment(text), function (each) { return each.segment; });")
    static native String[] graphemes(String text);

    @JSBody(
            params = {"c", "script"},
            script = "return new RegExp('\\\\p{Script=' + script + '}', 'u').test(String.fromCodePoint(c));")
    static native boolean isInScript(int c, String script);
}
