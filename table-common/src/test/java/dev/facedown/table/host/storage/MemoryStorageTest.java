package dev.facedown.table.host.storage;

import dev.facedown.table.host.Storage;
import dev.facedown.testkit.StorageContract;

class MemoryStorageTest extends StorageContract {
    private final Storage memory = Storage.inMemory();

    @Override
    protected Storage open() {
        return memory;
    }
}
