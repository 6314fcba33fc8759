package dev.facedown.examples.embedding;

import dev.facedown.table.Button;
import dev.facedown.table.GameType;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.Match;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A chat bot for every installed game, with no wording, drawing or menus of its own. The host keeps the matches and each
 * callback says all that a click needs, so a restart loses only half-typed replies.
 */
public final class ChatGame implements AutoCloseable {
    /** The version, the button's id and the match's id, which together stay within Telegram's 64 bytes. */
    private static final Pattern CALLBACK = Pattern.compile("([0-9]{1,6}):([0-9a-z]+):([0-9a-f]{32})");

    private final Chat chat;
    private final Host host;
    private final Map<String, Consumer<String>> awaitedReplies = new ConcurrentHashMap<>();

    /** Plays in the console. Takes a game's name and a language, such as {@code barbarossa de}. */
    public static void main(String[] args) {
        ConsoleChat.play(args.length > 0 ? args[0] : "skull", args.length > 1 ? args[1] : "en");
    }

    @SuppressWarnings("this-escape") // The listener needs only the chat, which is set by then.
    ChatGame(Chat chat, Storage storage, ScheduledExecutorService scheduler) {
        this.chat = chat;
        this.host = Host.builder(storage).listener(this::onStored).open(scheduler);
    }

    /** The people's names in the setup are their user ids. */
    Match<?, ?, ?> start(GameType<?, ?, ?> type, MatchSetup setup) {
        return host.create(UUID.randomUUID().toString().replace("-", ""), type, setup);
    }

    private void onStored(Match<?, ?, ?> match, Update<?, ?> update) {
        people(match).forEach(person -> person.report(update.version()));
    }

    /** The seat comes from the user whom the service names, and never from the callback. */
    void onClick(String user, String callback) {
        awaitedReplies.remove(user);
        Matcher parts = CALLBACK.matcher(callback);
        if (parts.matches()) {
            asPlayer(user, parts.group(3), person -> person.click(parts.group(2), Long.parseLong(parts.group(1))));
        }
    }

    /** Returns false if no question was waiting for this text. */
    boolean onText(String user, String text) {
        Consumer<String> awaited = awaitedReplies.remove(user);
        if (awaited != null) {
            awaited.accept(text);
        }
        return awaited != null;
    }

    /** For a command such as {@code /board}. */
    void show(String user, String matchId) {
        asPlayer(user, matchId, person -> person.showLatest(List.of()));
    }

    /** For a command such as {@code /resign}. No menu has that button, so nobody presses it by mistake. */
    void resign(String user, String matchId) {
        asPlayer(user, matchId, Person::resign);
    }

    private void asPlayer(String user, String matchId, Consumer<Person<?, ?, ?>> action) {
        host.find(matchId).stream()
                .flatMap(match -> people(match).stream())
                .filter(person -> person.user.equals(user))
                .forEach(action);
    }

    private List<Person<?, ?, ?>> people(Match<?, ?, ?> match) {
        List<Person<?, ?, ?>> people = new ArrayList<>();
        List<Occupant> occupants = match.occupants();
        for (int seat = 0; seat < occupants.size(); seat++) {
            if (!occupants.get(seat).isBot()) {
                people.add(new Person<>(match, occupants, Seat.of(seat)));
            }
        }
        return people;
    }

    @Override
    public void close() {
        host.close();
    }

    /** One player's side of one match, for the length of one call. */
    private final class Person<C, E, V> {
        private final Match<C, E, V> match;
        private final GameType<C, E, V> type;
        private final Seat seat;
        private final String user;
        private final Narrator<E> plain;
        private final Narrator<E> narrator;

        Person(Match<C, E, V> match, List<Occupant> occupants, Seat seat) {
            this.match = match;
            this.type = match.type();
            this.seat = seat;
            this.user = occupants.get(seat.index()).name();
            Narrator<E> numbering = type.narrator(chat.languageOf(user));
            this.plain = numbering.withNames(each -> {
                Occupant occupant = occupants.get(each.index());
                return occupant.isBot() ? numbering.name(each) : chat.nameOf(occupant.name());
            });
            this.narrator = plain.withEscaping(chat::escape);
        }

        void report(long version) {
            Update<E, V> update = match.table().updateAt(seat, version);
            List<String> lines = new ArrayList<>();
            if (version == 0) {
                lines.add(narrator.say(type.title()));
                lines.addAll(said(type.howToPlay(match.table().rules())));
            }
            lines.addAll(narrator.tell(update, seat));
            boolean decisionBegan = update.awaitedSince().getOrDefault(seat, -1L) == version;
            if (decisionBegan || update.awaitedSince().isEmpty()) {
                show(lines, update);
            } else {
                // A player who is not awaited may still have a button, such as Barbarossa's curse.
                send(lines, type.buttons(update.view()), version);
            }
        }

        void showLatest(List<String> news) {
            show(news, match.table().updateAt(seat, match.table().version()));
        }

        private void show(List<String> news, Update<E, V> update) {
            List<String> lines = new ArrayList<>(news);
            lines.addAll(said(type.board(update.view())));
            lines.add(narrator.say(type.prompt(update.view())));
            send(lines, type.buttons(update.view()), update.version());
        }

        void click(String id, long version) {
            type.button(match.table().view(seat), id)
                    .ifPresentOrElse(button -> press(button, version), () -> refuse(Rejection.of(Rejection.STALE)));
        }

        /** Every step passes on the version that the player first saw, so the table can refuse an old click. */
        private void press(Button<C> button, long version) {
            if (button.command().isPresent()) {
                submit(Request.of(seat, button.command().get()).withVersion(version));
            } else if (button.question().isPresent()) {
                awaitedReplies.put(user, text -> press(button.reply(text), version));
                send(List.of(narrator.say(button.question().get())), List.of(), version);
            } else {
                send(List.of(narrator.say(button.label())), button.buttons(), version);
            }
        }

        void resign() {
            type.resignCommand().ifPresent(command -> submit(Request.of(seat, command)));
        }

        private void submit(Request<C> request) {
            if (match.table().submit(request) instanceof Result.Rejected<E> rejected) {
                refuse(rejected.reason());
            }
        }

        private void refuse(Rejection rejection) {
            showLatest(List.of(narrator.explain(rejection)));
        }

        private List<String> said(List<Message> messages) {
            return messages.stream().map(narrator::say).toList();
        }

        /** Splits long text between lines, and puts the buttons under the last part. */
        private void send(List<String> lines, List<Button<C>> buttons, long version) {
            StringBuilder text = new StringBuilder();
            for (String line : lines) {
                if (text.length() + line.length() > Chat.MAX_MESSAGE_LENGTH) {
                    chat.send(user, text.toString().strip(), List.of());
                    text.setLength(0);
                }
                text.append(line).append('\n');
            }
            chat.send(
                    user,
                    text.toString().strip(),
                    buttons.stream().map(button -> key(button, version)).toList());
        }

        private Chat.Key key(Button<C> button, long version) {
            return new Chat.Key(plain.say(button.label()), version + ":" + button.id() + ":" + match.id());
        }
    }
}
