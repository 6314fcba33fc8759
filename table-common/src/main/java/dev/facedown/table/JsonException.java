package dev.facedown.table;

/**
 * An exception for JSON that cannot be read, because it is malformed, too large, too deeply nested, or not what was
 * expected.
 *
 * <p>The message names the path and the problem, and quotes no value. It is therefore safe to log, and to send back to
 * the client.
 */
public final class JsonException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String path;
    private final String problem;

    /** Creates an exception for a problem at a path. The problem's text must not quote a value. */
    public JsonException(String path, String problem) {
        super(path + ": " + problem);
        this.path = path;
        this.problem = problem;
    }

    /** Returns where the problem is, such as {@code $.synonyms[2]}, or {@code $} for the whole text. */
    public String path() {
        return path;
    }

    /** Returns what is wrong at the {@link #path}, in English. */
    public String problem() {
        return problem;
    }
}
