package dev.facedown.examples.web;

import picocli.CommandLine;

/** Runs the server until the process is stopped. */
public final class Main {

    private Main() {}

    /** Starts a server with these flags, and prints its address. */
    public static void main(String[] args) {
        try {
            Settings settings = Settings.parse(args);
            if (settings.help) {
                CommandLine.usage(settings, System.out);
                return;
            }
            WebServer server = WebServer.start(settings);
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            server.addresses().forEach(address -> System.out.println("Facedown is at " + address));
        } catch (CommandLine.ParameterException wrong) {
            System.err.println(wrong.getMessage() + "\nTry --help.");
            System.exit(2);
        } catch (RuntimeException failure) {
            System.err.println("The server could not start: " + failure.getMessage());
            System.exit(1);
        }
    }
}
