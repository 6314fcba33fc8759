package dev.facedown.examples.spring;

import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/** The {@code facedown.*} properties. */
@ConfigurationProperties("facedown")
record Settings(String database, Duration botPause, Duration decisionTime) {
    Settings {
        Assert.isTrue(!botPause.isNegative(), "facedown.bot-pause must not be negative");
        Assert.isTrue(!decisionTime.isNegative(), "facedown.decision-time must not be negative");
    }

    MatchSetup setup(List<Occupant> occupants) {
        return MatchSetup.of(occupants).botPause(botPause).decisionTime(decisionTime);
    }

    /** No shell expands a tilde in a property, so this does. */
    Path file(String ending) {
        String name = database.startsWith("~") ? System.getProperty("user.home") + database.substring(1) : database;
        return Path.of(name + ending).toAbsolutePath();
    }
}
