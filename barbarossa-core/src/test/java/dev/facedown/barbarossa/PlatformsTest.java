package dev.facedown.barbarossa;

import dev.facedown.suites.platforms.PlatformsContract;
import java.net.URISyntaxException;

class PlatformsTest extends PlatformsContract {
    PlatformsTest() throws URISyntaxException {
        super(Barbarossa.class, "barbarossa-core");
    }
}
