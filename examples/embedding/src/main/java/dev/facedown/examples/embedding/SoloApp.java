package dev.facedown.examples.embedding;

import dev.facedown.table.Button;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;

/** A console game against two bots. The match is kept in a folder, so the next start goes on with it. */
public final class SoloApp<C, E, V> {
    private static final Seat YOU = Seat.of(0);

    private final GameType<C, E, V> type;
    private final Narrator<E> narrator;
    private final Scanner keyboard = new Scanner(System.in, Charset.defaultCharset());

    SoloApp(GameType<C, E, V> type) {
        this.type = type;
        this.narrator = type.narrator(Locale.ENGLISH);
    }

    /** Takes a game's name, such as {@code barbarossa}. */
    public static void main(String[] args) throws InterruptedException {
        GameType<?, ?, ?> type = GameType.named(args.length > 0 ? args[0] : "skull");
        new SoloApp<>(type).run(Path.of("target", "saved-games"), Duration.ofSeconds(1));
    }

    void run(Path folder, Duration botPause) throws InterruptedException {
        var scheduler = Executors.newScheduledThreadPool(2);
        try (Storage storage = Storage.files(folder);
                Host host = Host.builder(storage).open(scheduler)) {
            play(resumeOrCreate(host, botPause));
        } catch (NoSuchElementException endOfInput) {
            System.out.println("The game is saved.");
        } finally {
            scheduler.shutdown();
        }
    }

    private Table<C, E, V> resumeOrCreate(Host host, Duration botPause) {
        String id = type.name();
        if (host.find(id).filter(match -> !match.table().isOver()).isPresent()) {
            return host.match(id, type).table();
        }
        host.delete(id);
        var setup = MatchSetup.of(Occupant.person("you"), Occupant.bot("casual"), Occupant.bot("casual"));
        var table = host.create(id, type, setup.botPause(botPause)).table();
        type.howToPlay(table.rules()).forEach(paragraph -> System.out.println(narrator.say(paragraph)));
        return table;
    }

    private void play(Table<C, E, V> table) throws InterruptedException {
        var updates = new LinkedBlockingQueue<Update<E, V>>();
        table.subscribe(YOU, updates::add);
        Update<E, V> update;
        do {
            update = updates.take();
            narrator.tell(update, YOU).forEach(System.out::println);
            // Ask only at the latest update, and ask again if the move was rejected.
            while (update.version() == table.version() && update.awaitedSince().containsKey(YOU)) {
                move(table, update);
            }
        } while (!update.awaitedSince().isEmpty()); // A finished game awaits nobody.
    }

    private void move(Table<C, E, V> table, Update<E, V> update) {
        type.board(update.view()).forEach(line -> System.out.println(narrator.say(line)));
        System.out.println(narrator.say(type.prompt(update.view())));

        Button<C> button = choose(type.buttons(update.view()));
        while (button.command().isEmpty()) {
            if (button.question().isPresent()) {
                System.out.println(narrator.say(button.question().get()));
                button = button.reply(keyboard.nextLine());
            } else {
                button = choose(button.buttons());
            }
        }

        var request = Request.of(YOU, button.command().get()).withVersion(update.version());
        if (table.submit(request) instanceof Result.Rejected<E> rejected) {
            System.out.println(narrator.explain(rejected.reason()));
        }
    }

    private Button<C> choose(List<Button<C>> buttons) {
        while (true) {
            for (int index = 0; index < buttons.size(); index++) {
                String label = narrator.say(buttons.get(index).label());
                System.out.println("  " + (index + 1) + ") " + label);
            }
            String typed = keyboard.nextLine().strip();
            int number = typed.matches("\\p{Nd}{1,2}") ? Integer.parseInt(typed) : 0;
            if (number >= 1 && number <= buttons.size()) {
                return buttons.get(number - 1);
            }
        }
    }
}
