package dev.facedown.offender;

import dev.facedown.offender.bot.BotsApi;
import dev.facedown.offender.internal.json.InJson;
import dev.facedown.offender.internal.state.InState;
import java.io.File;
import java.net.Socket;
import java.sql.Connection;
import java.util.List;
import java.util.ResourceBundle;
import java.util.concurrent.ExecutorService;
import java.util.logging.Level;
import java.util.random.RandomGenerator;
import org.slf4j.Logger;

/** An entry point that breaks each rule for a jar. Every class beside and below it reaches a layer that it may not. */
public abstract class Offender {

    abstract void uses(Level beyondJavaBase, Connection database, ExecutorService scheduler);

    abstract void uses(Logger log, File file, Socket socket, RandomGenerator random);

    abstract ClassLoader loads();

    abstract BotsApi reachesUpInAGame();

    abstract InJson reachesTooDeepInTheTable();

    public abstract List<InState> showsAnInternalType();

    void startsAThread() {
        new Thread(() -> {}).start();
    }

    Object searchesForABundle() {
        return ResourceBundle.getBundle("anything");
    }

    Object reflects() throws ClassNotFoundException {
        return Class.forName("Anything" + System.nanoTime());
    }
}
