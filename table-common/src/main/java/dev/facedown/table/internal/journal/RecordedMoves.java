package dev.facedown.table.internal.journal;

import dev.facedown.table.Save;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.json.Json;
import java.util.ArrayList;
import java.util.List;

/** What a save says happened, for an audit. Every checksum is verified, but no event is applied. */
public final class RecordedMoves<C, E> {
    /** By version, up to the first line that is sound but holds no move of this game. */
    public final List<Move<C, E>> moves = new ArrayList<>();

    public final int players;
    public final Json rules;
    public final int lastVersion;

    /** Whether the game began under a release that did not record claimants. */
    public final boolean predatesClaimants;

    public RecordedMoves(LineCodec<C, E, ?> codec, Save save) {
        StoredLines lines = SaveReader.linesOf(save);
        StoredLine first = SaveReader.header(lines);
        JournalLine previous = first.verifiedAsHeader(codec.game());
        predatesClaimants = first.format() < LineCodec.FIRST_FORMAT_WITH_CLAIMANTS;
        LineCodec.Header<C, E> header = first.readOrNull(codec::readHeader);
        players = header == null ? 0 : header.players();
        rules = header == null ? Json.parse("{}") : header.rules();
        if (header != null) {
            moves.add(header.opening());
        }
        Checksums checksums = new Checksums();
        int version = 0;
        for (StoredLine line; (line = SaveReader.lineAfter(version, lines, save.version())) != null; ) {
            previous = line.verified(++version, previous, checksums);
            Move<C, E> move = moves.size() == version ? line.readOrNull(codec::readMove) : null;
            if (move != null) {
                moves.add(move);
            }
        }
        lastVersion = version;
    }
}
