package dev.facedown.skull;

import dev.facedown.suites.platforms.PlatformsContract;
import java.net.URISyntaxException;

class PlatformsTest extends PlatformsContract {
    PlatformsTest() throws URISyntaxException {
        super(Skull.class, "skull-core");
    }
}
