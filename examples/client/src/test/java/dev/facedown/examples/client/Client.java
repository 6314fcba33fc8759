package dev.facedown.examples.client;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import java.io.IOException;
import java.util.List;

/** A generated client, with the JSON library that it set up for itself. Its classes are found by name. */
record Client(String name, Reader reader, Writer writer) {
    interface Reader {
        Object read(String text, Class<?> model) throws IOException;
    }

    interface Writer {
        String write(Object model) throws IOException;
    }

    static List<Client> ofSkull() {
        return List.of(
                gson("skull", dev.facedown.examples.client.gson.skull.JSON.getGson()),
                jackson("skull", new dev.facedown.examples.client.jackson.skull.ApiClient().getObjectMapper()),
                gson("both", dev.facedown.examples.client.gson.both.JSON.getGson()),
                jackson("both", new dev.facedown.examples.client.jackson.both.ApiClient().getObjectMapper()));
    }

    static List<Client> ofBarbarossa() {
        return List.of(
                gson("barbarossa", dev.facedown.examples.client.gson.barbarossa.JSON.getGson()),
                jackson(
                        "barbarossa",
                        new dev.facedown.examples.client.jackson.barbarossa.ApiClient().getObjectMapper()),
                gson("both", dev.facedown.examples.client.gson.both.JSON.getGson()),
                jackson("both", new dev.facedown.examples.client.jackson.both.ApiClient().getObjectMapper()));
    }

    private static Client gson(String games, Gson gson) {
        return new Client("gson." + games, gson::fromJson, gson::toJson);
    }

    private static Client jackson(String games, ObjectMapper mapper) {
        return new Client("jackson." + games, mapper::readValue, mapper::writeValueAsString);
    }

    Class<?> model(String simpleName) throws ClassNotFoundException {
        return Class.forName(Client.class.getPackageName() + "." + name + ".model." + simpleName);
    }

    Object read(String model, String text) throws IOException, ClassNotFoundException {
        return reader.read(text, model(model));
    }

    String write(Object model) throws IOException {
        return writer.write(model);
    }

    @Override
    public String toString() {
        return name;
    }
}
