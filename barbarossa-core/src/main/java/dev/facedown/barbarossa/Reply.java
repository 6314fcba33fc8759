package dev.facedown.barbarossa;

import dev.facedown.table.Message;

/** What a maker may answer to a question. */
public enum Reply {
    /** Yes. */
    YES,
    /** Yes, as far as the maker knows. */
    PROBABLY_YES,
    /** It may be so. */
    MAYBE,
    /** Neither yes nor no is true. */
    NEITHER,
    /** The maker does not know. A time-out gives this answer. */
    DONT_KNOW,
    /** No, as far as the maker knows. */
    PROBABLY_NO,
    /** No. */
    NO;

    /** Returns whether this answer ends the asker's step, as {@link #NO} and {@link #PROBABLY_NO} do. */
    public boolean isNo() {
        return this == NO || this == PROBABLY_NO;
    }

    /** Returns this answer's name, such as "probably yes". A narrator puts it into words. */
    public Message label() {
        String word = switch (this) {
            case YES -> "yes";
            case PROBABLY_YES -> "probablyYes";
            case MAYBE -> "maybe";
            case NEITHER -> "neither";
            case DONT_KNOW -> "dontKnow";
            case PROBABLY_NO -> "probablyNo";
            case NO -> "no";
        };
        return Message.of("barbarossa.answer." + word);
    }
}
