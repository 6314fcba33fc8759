package dev.facedown.barbarossa;

import dev.facedown.table.Message;

/** A maker's answer to a yes/no question. */
public enum Reply {
    /** Yes. */
    YES,
    /** Yes, as far as the maker knows. */
    PROBABLY_YES,
    /** It may be so. */
    MAYBE,
    /** Neither yes nor no is true. */
    NEITHER,
    /** The maker does not know. A maker who times out also gives this answer. */
    DONT_KNOW,
    /** No, as far as the maker knows. */
    PROBABLY_NO,
    /** No. */
    NO;

    /** Returns whether this answer is {@link #NO} or {@link #PROBABLY_NO}. Either one ends the asker's step. */
    public boolean isNo() {
        return this == NO || this == PROBABLY_NO;
    }

    /** Returns a label for this answer, such as "probably yes". Use a narrator to turn the message into text. */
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
