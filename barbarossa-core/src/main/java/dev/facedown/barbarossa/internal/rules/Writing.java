package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;

/** A move in which a player wrote something, as a spectator knows it. */
record Writing(long version, Seat author, int sculpture, Kind kind) {

    enum Kind {
        SCULPTURE,
        QUESTION,
        WAITING_GUESS,
        WRONG_GUESS,
        RIGHT_OR_LAPSED_GUESS
    }

    /** Takes each version's events, from version 0. */
    static List<Writing> allIn(List<List<BarbarossaEvent>> history) {
        List<Writing> all = new ArrayList<>();
        for (int version = 0; version < history.size(); version++) {
            for (BarbarossaEvent event : history.get(version)) {
                if (event instanceof SculptureMade e) {
                    all.add(new Writing(version, e.maker(), e.sculpture(), Kind.SCULPTURE));
                } else if (event instanceof QuestionAsked e) {
                    all.add(new Writing(version, e.asker(), e.sculpture(), Kind.QUESTION));
                } else if (event instanceof GuessMade e) {
                    all.add(new Writing(version, e.guesser(), e.sculpture(), Kind.WAITING_GUESS));
                } else if (event instanceof GuessJudged e) {
                    closeGuess(all, e.correct() ? Kind.RIGHT_OR_LAPSED_GUESS : Kind.WRONG_GUESS);
                } else if (event instanceof GuessLapsed) {
                    closeGuess(all, Kind.RIGHT_OR_LAPSED_GUESS);
                }
            }
        }
        return all;
    }

    /** Nobody can write while a guess waits, so it is the last. */
    private static void closeGuess(List<Writing> all, Kind kind) {
        Writing guess = all.remove(all.size() - 1);
        all.add(new Writing(guess.version, guess.author, guess.sculpture, kind));
    }
}
