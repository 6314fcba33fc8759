package dev.facedown.examples.web.error;

import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** Words the server's own sentences, from {@code text/server.properties} and its translations. */
public final class ServerText {
    /** Without this, a request for English would get the JVM's default language. */
    private static final ResourceBundle.Control NO_DEFAULT_LOCALE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private ServerText() {}

    public static String say(Locale language, String key, Object... arguments) {
        ResourceBundle bundle = ResourceBundle.getBundle("text.server", language, NO_DEFAULT_LOCALE);
        return new MessageFormat(bundle.getString(key), language).format(arguments);
    }
}
