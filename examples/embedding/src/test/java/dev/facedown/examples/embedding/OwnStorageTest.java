package dev.facedown.examples.embedding;

import dev.facedown.table.host.Storage;
import dev.facedown.testkit.StorageContract;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class OwnStorageTest extends StorageContract {
    @TempDir
    Path folder;

    @Override
    protected Storage open() {
        return Storage.files(folder); // Open your own storage here.
    }
}
