package dev.facedown.examples.lab.barbarossa;

import dev.facedown.barbarossa.internal.clay.Sculptures;
import dev.facedown.examples.lab.barbarossa.ContactSheet.Tile;
import dev.facedown.table.RandomSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Shows the bots' sculptures, to check by eye or to guess blind. */
@Command(name = "clay", description = "Draws the Barbarossa bots' sculptures on contact sheets, as SVG files.")
public final class ClayCommand implements Callable<Integer> {
    @Option(names = "--out", paramLabel = "FOLDER", description = "Where the sheets go. Default: ${DEFAULT-VALUE}.")
    Path out = Path.of("target/clay");

    @Option(names = "--seed", paramLabel = "N", description = "Varies and shuffles them. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(names = "--plain", description = "Draws them as they are listed, without variation.")
    boolean plain;

    @Option(
            names = "--unnamed",
            description = "Shuffles and numbers them, and writes their names to FOLDER-key.txt, beside the folder.")
    boolean unnamed;

    @Spec
    CommandSpec spec = CommandSpec.create();

    ClayCommand() {}

    @Override
    public Integer call() throws IOException {
        Sculptures sculptures = Sculptures.standard();
        List<String> names = new ArrayList<>(sculptures.names());
        if (unnamed) {
            Collections.shuffle(names, new Random(seed));
        }
        RandomSource random = RandomSource.seeded(seed);
        List<Tile> tiles = new ArrayList<>();
        List<String> key = new ArrayList<>();
        for (String name : names) {
            String number = Integer.toString(tiles.size() + 1);
            Optional<String> shape = plain ? sculptures.plain(name) : sculptures.sculpt(name, random);
            tiles.add(new Tile(unnamed ? number : name, shape.orElseThrow()));
            key.add(number + " " + name);
        }
        writeSheets(tiles);
        if (unnamed) {
            Path file = Files.write(Path.of(out.toAbsolutePath().normalize() + "-key.txt"), key);
            spec.commandLine().getOut().println("The key is " + file);
        }
        return 0;
    }

    private void writeSheets(List<Tile> tiles) throws IOException {
        Files.createDirectories(out);
        for (int from = 0; from < tiles.size(); from += ContactSheet.CAPACITY) {
            Files.writeString(
                    out.resolve(String.format(Locale.ROOT, "sheet-%02d.svg", from / ContactSheet.CAPACITY + 1)),
                    ContactSheet.of(tiles.subList(from, Math.min(tiles.size(), from + ContactSheet.CAPACITY))));
        }
        spec.commandLine().getOut().println("Drew " + tiles.size() + " sculptures in " + out);
    }
}
