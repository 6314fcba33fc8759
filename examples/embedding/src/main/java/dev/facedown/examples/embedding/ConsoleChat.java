package dev.facedown.examples.embedding;

import dev.facedown.table.GameType;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.concurrent.Executors;

/** A chat with one user in the console, who clicks a button by typing its number. It ends with the input. */
final class ConsoleChat implements Chat {
    private final Locale language;
    private volatile List<Key> lastKeys = List.of();

    private ConsoleChat(Locale language) {
        this.language = language;
    }

    static void play(String game, String language) {
        GameType<?, ?, ?> type = GameType.named(game);
        ConsoleChat chat = new ConsoleChat(Locale.forLanguageTag(language));
        String user = System.getProperty("user.name");
        List<Occupant> seats = new ArrayList<>(Collections.nCopies(type.minPlayers(), Occupant.bot("casual")));
        seats.set(0, Occupant.person(user));

        var scheduler = Executors.newScheduledThreadPool(2);
        try (ChatGame bot = new ChatGame(chat, Storage.inMemory(), scheduler)) {
            var match = bot.start(type, MatchSetup.of(seats).language(chat.language));
            Scanner lines = new Scanner(System.in, Charset.defaultCharset());
            while (lines.hasNextLine()) {
                chat.receive(bot, match.id(), user, lines.nextLine());
            }
        } finally {
            scheduler.shutdown();
        }
    }

    private void receive(ChatGame bot, String matchId, String user, String line) {
        if (bot.onText(user, line)) {
            return;
        }
        List<Key> keys = lastKeys;
        int number = line.strip().matches("\\p{Nd}{1,2}") ? Integer.parseInt(line.strip()) : 0;
        if (number >= 1 && number <= keys.size()) {
            bot.onClick(user, keys.get(number - 1).callback());
        } else {
            bot.show(user, matchId);
        }
    }

    @Override
    public synchronized void send(String user, String text, List<Key> keys) {
        lastKeys = keys;
        System.out.println(text);
        for (int index = 0; index < keys.size(); index++) {
            System.out.println("  " + (index + 1) + ") " + keys.get(index).label());
        }
    }

    @Override
    public String escape(String text) {
        return text;
    }

    @Override
    public String nameOf(String user) {
        return user;
    }

    @Override
    public Locale languageOf(String user) {
        return language;
    }
}
