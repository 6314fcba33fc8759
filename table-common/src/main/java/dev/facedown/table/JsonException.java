package dev.facedown.table;

/**
 * JSON could not be read: it is malformed, too large, too deep, or not what was expected. The message names the path
 * and the cause and quotes no value, so it is safe to log and to send back.
 */
public final class JsonException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String path;
    private final String problem;

    /** Reports a problem at a path. */
    public JsonException(String path, String problem) {
        super(path + ": " + problem);
        this.path = path;
        this.problem = problem;
    }

    /** Returns where the problem is, such as {@code $.synonyms[2]}, or {@code $} for the whole text. */
    public String path() {
        return path;
    }

    /** Returns what is wrong there, in English. */
    public String problem() {
        return problem;
    }
}
