import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.GameType;
import dev.facedown.table.Seat;
import java.util.List;

/** Gives both games to Jackson 2 and 3 as they come, and fails unless they get the games' own JSON. */
public final class WithJackson {
    private interface Writer {
        String write(Object value) throws Exception;
    }

    private interface Reader {
        <T> T read(String json, Class<T> type) throws Exception;
    }

    private WithJackson() {}

    public static void main(String[] args) throws Exception {
        var two = new com.fasterxml.jackson.databind.ObjectMapper();
        var three = new tools.jackson.databind.json.JsonMapper();
        checkBoth(two::writeValueAsString, two::readValue);
        checkBoth(three::writeValueAsString, three::readValue);
    }

    private static void checkBoth(Writer writer, Reader reader) throws Exception {
        String resign = "{\"type\":\"resign\"}";
        check(Skull.type(), reader.read(resign, SkullCommand.class), reader.read("{}", SkullRules.class), writer);
        check(
                Barbarossa.type(),
                reader.read(resign, BarbarossaCommand.class),
                reader.read("{}", BarbarossaRules.class),
                writer);
        try {
            throw new AssertionError(writer.write(Skull.state(Skull.type().table(3, "{}").open().save())));
        } catch (Exception refusal) {
            if (!refusal.getMessage().contains("has no JSON")) {
                throw refusal;
            }
        }
    }

    private static <C, E, V> void check(GameType<C, E, V> type, C command, Object rules, Writer writer)
            throws Exception {
        var table = type.table(4, writer.write(rules)).open();
        var result = table.submit(Seat.of(0), command);
        var update = table.updateAt(Seat.of(1), 1);
        var prompt = type.prompt(update.view());
        String written = writer.write(List.of(command, result, update, update.view(), prompt));
        String expected = String.join(
                ",",
                type.json().writeCommand(command),
                type.json().writeResult(result),
                type.json().writeUpdate(update),
                type.json().writeView(update.view()),
                type.json().writeMessage(prompt));
        if (!written.equals("[" + expected + "]")) {
            throw new AssertionError(written);
        }
    }
}
