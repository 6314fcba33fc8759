package dev.facedown.examples.web;

/** The limits that no flag changes. docs/web.md states them. */
final class Limits {
    static final int BODY_BYTES = 16 << 10;
    static final int MESSAGE_BYTES = 64 << 10;
    static final int JSON_DEPTH = 32;
    static final int NAME_LENGTH = 24;
    static final int MIN_TURN_SECONDS = 5;
    static final int MAX_TURN_SECONDS = 7 * 24 * 60 * 60;
    static final int SOCKETS_PER_LINK = 100;

    /** A client with this many answers unread has stopped listening. */
    static final int WAITING_REPLIES = 256;

    /** Options can make a game endless, so one is aborted after this many moves. */
    static final int MOVES = 5000;

    private Limits() {}
}
