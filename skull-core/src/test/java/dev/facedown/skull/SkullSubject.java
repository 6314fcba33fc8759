package dev.facedown.skull;

import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.internal.json.RulesCodec;
import dev.facedown.suites.Script;
import dev.facedown.suites.Subject;
import dev.facedown.suites.Subject.Policy;
import dev.facedown.suites.Subject.SetUp;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.Game;
import dev.facedown.table.json.Codec;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;

/** Skull, as the contract suites see it. */
public class SkullSubject implements Subject<SkullCommand, SkullEvent, SkullView> {
    /** What each style of play prefers: anything, tall stacks with low bids, low bids, flowers, and ruin. */
    private static final List<BiPredicate<SkullView, SkullCommand>> STYLES = List.of(
            (view, command) -> true,
            (view, command) -> command instanceof Place || command instanceof Pass || isLowBid(view, command),
            (view, command) -> command instanceof Pass || isLowBid(view, command),
            (view, command) -> command.equals(new Place(Disc.FLOWER)) || command.equals(new Bid(view.highBid() + 1)),
            (view, command) -> command.equals(new Place(Disc.SKULL))
                    || command.equals(new Discard(Disc.FLOWER))
                    || command.equals(new Bid(view.discsOnMats())));

    static Script<SkullCommand, SkullEvent, SkullView> game(int players, String rules) {
        return new Script<>(new SkullSubject(), players, rules);
    }

    static Script<SkullCommand, SkullEvent, SkullView> game(int players) {
        return game(players, "{}");
    }

    private static boolean isLowBid(SkullView view, SkullCommand command) {
        return command.equals(new Bid(1)) && (view.hand().size() < 2 || view.round() % 2 == 0);
    }

    @Override
    public Game<SkullCommand, SkullEvent, SkullView> game() {
        return SkullGame.INSTANCE;
    }

    @Override
    public GameType<SkullCommand, SkullEvent, SkullView> type() {
        return Skull.type();
    }

    @Override
    public Codec<?> rulesCodec() {
        return RulesCodec.RULES;
    }

    @Override
    public Narrator<SkullEvent> narrator(Locale language) {
        return Skull.narrator(language);
    }

    @Override
    public Class<SkullCommand> commandFamily() {
        return SkullCommand.class;
    }

    @Override
    public Class<SkullEvent> eventFamily() {
        return SkullEvent.class;
    }

    @Override
    public SetUp setUp(Random random) {
        int players = random.nextInt(8) == 0 ? 7 + random.nextInt(6) : 3 + random.nextInt(4);
        SkullRules.Builder rules = SkullRules.builder()
                .maxPlayers(Math.max(6, players))
                .lastChance(random.nextBoolean())
                .ownDiscs(any(List.of(SkullRules.OwnDiscs.values()), random))
                .blindLoss(any(List.of(SkullRules.BlindLoss.values()), random))
                .starterAfterOwnSkull(any(List.of(SkullRules.StarterAfterOwnSkull.values()), random))
                .winsNeeded(random.nextBoolean() ? 2 : 1 + random.nextInt(5));
        if (random.nextBoolean()) {
            rules.starter(Seat.of(random.nextInt(players)));
        }
        return new SetUp(players, Skull.json().writeRules(rules.build()));
    }

    @Override
    public Policy<SkullCommand, SkullView> policy(Random styles) {
        BiPredicate<SkullView, SkullCommand> style = any(STYLES, styles);
        return (view, random) -> {
            List<SkullCommand> legal = view.legalCommands();
            List<SkullCommand> liked =
                    legal.stream().filter(command -> style.test(view, command)).toList();
            return legal.isEmpty()
                    ? Optional.empty()
                    : Optional.of(any(liked.isEmpty() || random.nextInt(8) == 0 ? legal : liked, random));
        };
    }

    @Override
    public List<SkullCommand> commandsToTry(SkullView view, Random random) {
        List<SkullCommand> probes = new ArrayList<>(view.legalCommands());
        probes.add(new Pass());
        for (Disc disc : Disc.values()) {
            probes.addAll(List.of(new Place(disc), new Discard(disc)));
        }
        for (int count :
                List.of(-1, 0, 1, view.highBid(), view.highBid() + 1, view.discsOnMats(), view.discsOnMats() + 1)) {
            probes.add(new Bid(count));
        }
        for (int position = -1; position <= 4; position++) {
            probes.add(new PickBlind(position));
        }
        for (int seat = 0; seat <= view.seats().size(); seat++) {
            probes.addAll(List.of(new Flip(Seat.of(seat)), new NameStarter(Seat.of(seat))));
        }
        return probes;
    }

    @Override
    public boolean isListed(SkullView view, SkullCommand command) {
        return view.legalCommands().contains(command);
    }

    @Override
    public SkullCommand twin(SkullCommand command, Seat actor, SkullView view, Viewer viewer, Random random) {
        boolean keep = view.check(command).isEmpty() && (actor.equals(viewer) || random.nextInt(3) > 0);
        if (keep || !hidesAFace(command)) {
            return command;
        }
        List<SkullCommand> alike =
                view.legalCommands().stream().filter(SkullSubject::hidesAFace).toList();
        return alike.isEmpty() ? command : any(alike, random);
    }

    private static boolean hidesAFace(SkullCommand command) {
        return command instanceof Discard || (command instanceof Place place && place.disc() != Disc.LAST_CHANCE);
    }

    @Override
    public Optional<?> shows(SkullEvent event, Viewer viewer) {
        if (event instanceof SkullEvent.DiscPlaced placed) {
            return placed.disc().filter(disc -> placed.seat().equals(viewer) || disc == Disc.LAST_CHANCE);
        } else if (event instanceof SkullEvent.DiscLost lost) {
            return lost.disc().filter(disc -> lost.seat().equals(viewer));
        } else if (event instanceof SkullEvent.RoundStarted started && started.round() == 1) {
            return Optional.of(started.starter());
        }
        return event instanceof SkullEvent.DiscFlipped flipped ? Optional.of(flipped.disc()) : Optional.empty();
    }

    private static <T> T any(List<T> options, Random random) {
        return options.get(random.nextInt(options.size()));
    }
}
