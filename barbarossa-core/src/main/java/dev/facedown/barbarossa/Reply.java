package dev.facedown.barbarossa;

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
}
