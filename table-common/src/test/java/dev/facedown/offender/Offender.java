package dev.facedown.offender;

import dev.facedown.offender.bot.Cheat;
import java.io.File;
import java.net.Socket;
import java.sql.Connection;
import java.util.List;
import java.util.random.RandomGenerator;
import org.slf4j.Logger;

/** With its neighbours, this breaks every rule of the layers once. */
public abstract class Offender {
    abstract void uses(
            Connection beyondJavaBase, Logger log, Thread thread, File file, Socket socket, RandomGenerator random);

    abstract Cheat cycle();

    public abstract List<Rule> showsAnInternalType();

    Object reflects() throws ClassNotFoundException {
        return Class.forName("Anything" + System.nanoTime());
    }
}
