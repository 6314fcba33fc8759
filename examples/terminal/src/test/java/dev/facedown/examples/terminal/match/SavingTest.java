package dev.facedown.examples.terminal.match;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.terminal.Main;
import dev.facedown.examples.terminal.ProgramRun;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
    @TempDir
    private Path folder;

    private Path file;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("game.save");
    }

    private ProgramRun resume(String flags, String... lines) {
        return ProgramRun.typing((flags + " --resume " + file).strip(), lines);
    }

    private static String lastBoard(ProgramRun run) {
        return run.out().substring(run.out().lastIndexOf("-- "), run.out().lastIndexOf("You can type"));
    }

    private void assertRefused(String cause, ProgramRun run) {
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.errors()).contains(file.toString(), cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aResumedGameIsWhereItWasLeftWithItsRulesAndPlayers() throws IOException {
        ProgramRun first = ProgramRun.typing("--players 5 --wins-needed 3 --bots casual --seed 1", "s", "save " + file);
        assertThat(first.out()).contains("Saved to " + file + ". To go on later, run:\n  mvn -q -Pplay ");
        assertThat(lastBoard(resume(""))).contains("Bot 5", "0/3", "[skull]").isEqualTo(lastBoard(first));

        String saved = Files.readString(file);
        assertThat(resume("", "save").complaints()).isEmpty();
        assertThat(file).hasContent(saved).content().startsWith("humans=1 bots=casual\n");
        assertThat(folder).isDirectoryNotContaining("glob:**.draft");
    }

    @Test
    void theSaveSaysWhichGameItIs() {
        ProgramRun.typing("barbarossa --seed 1", "1", "a lump", "save " + file);
        assertThat(resume("").out()).contains("-- Barbarossa");
        assertRefused("it is a save of another game", resume("skull"));
    }

    @Test
    void aResumedHotSeatGameShowsNoSecretUntilTheKeyboardIsPassed() {
        ProgramRun.typing("--humans 2 --seed 1", "1", "s", "save " + file);
        assertThat(resume("").out())
                .contains("Pass the keyboard to Player 2")
                .doesNotContain("placed a skull", "Your hand");
    }

    @Test
    void flagsChooseWhoPlaysOnButNotTheRules() {
        ProgramRun.typing("--seed 1", "f", "save " + file);
        assertThat(resume("--watch --bots random").out()).contains("Bot 1").endsWith("won the game.\n");
        for (String flags : List.of("--players 4", "--preset english", "--last-chance")) {
            assertRefused("so leave out " + flags.split(" ", -1)[0], resume(flags));
        }
    }

    @Test
    void anotherHostsSaveOpensToo() throws IOException {
        Files.writeString(file, Skull.table(3, SkullRules.standard()).open().save());
        assertThat(lastBoard(resume(""))).contains("Player 1 (you)", "Bot 3").doesNotContain("Bot 4");
    }

    @Test
    void noOtherFileIsReplacedAndTheGameGoesOn() throws IOException {
        Files.writeString(file, "a letter");
        ProgramRun run =
                ProgramRun.typing("--seed 1", "save " + file, "save " + folder.resolve("absent/x"), "save \0", "f");
        assertThat(run.complaints())
                .satisfiesExactly(
                        line -> assertThat(line).endsWith("Choose another name."),
                        line -> assertThat(line).endsWith("there is no folder " + folder.resolve("absent") + "."),
                        line -> assertThat(line).endsWith("cannot have that name here."));
        assertThat(run.out()).contains("You placed a flower.");
        assertThat(file).hasContent("a letter");
        assertThat(folder).isDirectoryNotContaining("glob:**.draft");
    }

    @Test
    void movesThatAnotherRunHasSavedAreNotOverwritten() throws IOException {
        ProgramRun.typing("--seed 1", "f", "save " + file);
        String later = Files.readString(file);
        assertThat(ProgramRun.typing("--seed 1", "save " + file).complaints()).hasSize(1);
        assertThat(file).hasContent(later);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTerminalThatWaitedForAnotherToSaveSeesThatSave() throws Exception {
        ProgramRun.typing("--seed 1", "f", "save " + file);
        String flower = Files.readString(file);
        Files.delete(file);
        Process other;
        try (SaveFolder locked = SaveFolder.lockAround(file)) {
            other = start("--seed=1", "s\nsave " + file + "\n");
            while (other.isAlive() && !waitsForALock(other)) {
                Thread.sleep(10);
            }
            locked.replace(file, flower);
        }
        assertThat(other.inputReader(UTF_8).lines()).anyMatch(line -> line.endsWith("Choose another name."));
        assertThat(file).hasContent(flower);
    }

    private static boolean waitsForALock(Process process) throws IOException {
        return Files.readAllLines(Path.of("/proc/locks")).stream()
                .anyMatch(line -> line.contains("->") && line.contains(" " + process.pid() + " "));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveIsForItsOwnerAloneAndRemovesTheDraftThatACrashLeft() throws IOException {
        ProgramRun.typing("--seed 1", "save " + file);
        Path draft = Files.writeString(folder.resolve(".facedown.draft"), "half a sa");
        for (Path open : List.of(file, draft)) {
            Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rw-r--r--"));
        }

        assertThat(resume("", "s", "save").complaints()).isEmpty();
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.save", ".facedown.lock");
    }

    @Test
    void noSaveTakesTheNameOfTheDraftOrTheLock() {
        ProgramRun run = ProgramRun.typing(
                "--seed 1", "save " + folder.resolve(".facedown.draft"), "save " + folder.resolve(".facedown.lock"));
        assertThat(run.complaints()).hasSize(2).allMatch(line -> line.endsWith("cannot have that name here."));
    }

    @Test
    void aLinkIsSavedThrough() throws IOException {
        ProgramRun.typing("--seed 1", "save " + file);
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        ProgramRun.typing("--resume " + link, "s", "save");
        assertThat(link).isSymbolicLink();
        assertThat(lastBoard(resume(""))).contains("[skull]");
    }

    @Test
    void aFilesNameIsNeverGuessedAt() {
        assertThat(ProgramRun.typing("--seed 1", "save.txt", "save2").complaints())
                .hasSize(2);
        assertThat(ProgramRun.typing("--resume=").errors()).contains("--resume needs another value");
        assertThat(ProgramRun.typing("--resume my game.save").errors())
                .contains("Cannot resume my: there is no such file.", "--resume 'my game.save'");
        assertThat(resume("").errors()).doesNotContain("quotes");
    }

    @Test
    void aFolderOrAnOpenQuoteIsRefusedWithTheCauseAndNothingIsWritten() throws IOException {
        Path saves = Files.createDirectory(folder.resolve("saves"));
        Path absent = folder.resolve("absent");
        Files.writeString(file, "a letter");
        ProgramRun run = ProgramRun.typing(
                "--seed 1", "save " + saves, "save " + absent + "/", "save " + file + "/", "save \"" + absent);
        assertThat(run.complaints())
                .satisfiesExactly(
                        line -> assertThat(line).endsWith("it is a folder. Add the name of a file."),
                        line -> assertThat(line).endsWith("there is no folder " + absent + "."),
                        line -> assertThat(line).endsWith("there is no folder " + file + "."),
                        line -> assertThat(line).endsWith("the quote \" is not closed."));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("saves", "game.save");
        assertThat(saves).isEmptyDirectory();
        assertThat(ProgramRun.typing("--lang de --resume " + saves).errors()).contains("Das ist ein Ordner.");
        assertThat(ProgramRun.typing("--lang ja --resume " + absent.resolve("x"))
                        .errors())
                .contains("フォルダー " + absent + " がありません。");
    }

    @Test
    void aTildeIsTheHomeFolderAtAPromptAndInAFlag() throws IOException {
        assertThat(atHome("--seed=1", "save ~\nsave ~/\nsave ~/game.save\nsave \"~/my game.save\"\n"))
                .contains("! Not saved to ~: it is a folder.", "! Not saved to ~/: it is a folder.");
        assertThat(folder.resolve("my game.save")).hasSameTextualContentAs(file);

        assertThat(atHome("--resume=~/game.save", "s\nsave\n")).contains("Saved to " + file);
        assertThat(lastBoard(resume(""))).contains("[skull]");
    }

    private String atHome(String flag, String keys) throws IOException {
        return new String(start(flag, keys).getInputStream().readAllBytes(), UTF_8);
    }

    /** Starts the program in a process of its own, whose home is the test's folder. */
    private Process start(String flag, String keys) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder program = new ProcessBuilder(
                java, "-cp", System.getProperty("java.class.path"), Main.class.getName(), "--lang=en", flag);
        program.environment().put("HOME", folder.toString());
        Process process = program.start();
        try (Writer input = process.outputWriter(UTF_8)) {
            input.write(keys);
        }
        return process;
    }

    @Test
    void aLinkToNothingIsNotReplaced() throws IOException {
        Files.createSymbolicLink(file, folder.resolve("unplugged/game.save"));
        assertThat(ProgramRun.typing("--seed 1", "save " + file).complaints()).hasSize(1);
        assertThat(file).isSymbolicLink();
    }

    @Test
    void aFileThatAnEditorRewroteOpensOrIsRefusedWithTheCause() throws IOException {
        assertRefused("there is no such file", resume(""));
        String board = lastBoard(ProgramRun.typing("--seed 1", "f", "save " + file));
        String saved = Files.readString(file);

        Files.writeString(file, "\uFEFF" + saved.replace("\n", "\r\n"));
        assertThat(lastBoard(resume(""))).isEqualTo(board);
        Files.writeString(file, saved, UTF_16);
        assertRefused("it is not UTF-8 text", resume(""));
        Files.writeString(file, saved.substring(0, saved.length() - 5));
        assertRefused("it breaks off at line " + saved.lines().count(), resume(""));
        Files.writeString(file, saved.replaceFirst("flower", "skull"));
        assertRefused("line 3 is damaged", resume(""));
        Files.writeString(file, saved.replace("humans=1", "humans=9"));
        assertRefused("line 1 is damaged", resume(""));
        Files.writeString(file, saved.replace("bots=strong", "bots=wise"));
        assertRefused("line 1 is damaged", resume(""));
    }
}
