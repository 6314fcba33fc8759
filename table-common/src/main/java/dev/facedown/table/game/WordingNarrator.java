package dev.facedown.table.game;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Narrator;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The narrator that a {@link Wording} makes. It words time-outs and the shared rejections itself. */
record WordingNarrator<E>(Wording<E> wording, boolean japanese, Function<Seat, String> names) implements Narrator<E> {

    @Override
    public Narrator<E> withNames(Function<Seat, String> names) {
        return new WordingNarrator<>(wording, japanese, requireNonNull(names, "names"));
    }

    @Override
    public String name(Seat seat) {
        return names.apply(seat);
    }

    @Override
    public String tell(E event, Viewer viewer) {
        return wording.tell(requireNonNull(event, "event"), voice(viewer));
    }

    @Override
    public List<String> tell(Update<E, ?> update, Viewer viewer) {
        Voice voice = voice(viewer);
        List<String> sentences = new ArrayList<>();
        update.actor()
                .filter(seat -> update.timedOut())
                .map(voice::who)
                .ifPresent(who -> sentences.add(voice.say(who + " ran out of time.", who + "は時間切れになりました。")));
        update.events().forEach(event -> sentences.add(wording.tell(event, voice)));
        return List.copyOf(sentences);
    }

    @Override
    public String explain(Rejection rejection) {
        Voice voice = voice(Viewer.spectator());
        return wording.explain(rejection, voice).orElseGet(() -> shared(rejection, voice));
    }

    private static String shared(Rejection rejection, Voice voice) {
        Object max = rejection.arguments().get("max");
        return switch (rejection.code()) {
            case Rejection.GAME_OVER -> voice.say("The game is over.", "ゲームは終了しています。");
            case Rejection.NOT_AWAITED -> voice.say("It is not your turn.", "あなたの番ではありません。");
            case Rejection.STALE ->
                voice.say("The game has moved on since you chose that. Look again.", "選んだ後に状況が変わりました。もう一度確認してください。");
            case Rejection.AHEAD ->
                voice.say(
                        "This server is behind your game. Try again in a moment.",
                        "サーバーが最新の状態に追いついていません。少し待ってやり直してください。");
            case Rejection.ID_REUSED -> voice.say("That id has been used for another command.", "そのIDは別のコマンドに使われています。");
            case Rejection.BAD_ID ->
                voice.say("An id needs 1 to " + max + " printable characters.", "IDは1〜" + max + "文字の、表示できる文字にしてください。");
            case Rejection.OUTDRAWN ->
                voice.say("Someone claimed it at the same moment, and won the draw.", "同時に宣言した人が抽選で選ばれました。");
            default ->
                voice.say(
                        "That move is not allowed (" + rejection.code() + ").",
                        "その操作はできません（" + rejection.code() + "）。");
        };
    }

    private Voice voice(Viewer viewer) {
        return new Voice(japanese, names, requireNonNull(viewer, "viewer"));
    }

    @Override
    public String toString() {
        return japanese ? "Narrator[ja]" : "Narrator[en]";
    }
}
