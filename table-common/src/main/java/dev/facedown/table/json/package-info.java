/**
 * JSON for a game's author. Hosts need only {@link dev.facedown.table.GameJson}.
 *
 * <p>Describe each type once, with the factories of {@link dev.facedown.table.json.Codecs}, and the resulting
 * {@link dev.facedown.table.json.Codec} both reads and writes it as {@link dev.facedown.table.json.Json}:
 *
 * <pre>{@code
 * Codec<Move> moves = Codecs.<Move>family("Move")
 *         .with("bid", Bid.class, f -> new Bid(f.field("count", Codecs.INT, Bid::count)))
 *         .with("pass", Pass.class, f -> new Pass());
 * }</pre>
 */
@NullMarked
package dev.facedown.table.json;

import org.jspecify.annotations.NullMarked;
