package dev.facedown.examples.spring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.HttpStatus.BAD_REQUEST;
import static org.springframework.http.HttpStatus.CONFLICT;
import static org.springframework.http.HttpStatus.CONTENT_TOO_LARGE;
import static org.springframework.http.HttpStatus.INTERNAL_SERVER_ERROR;
import static org.springframework.http.HttpStatus.SERVICE_UNAVAILABLE;

import dev.facedown.table.GameJson;
import dev.facedown.table.GameType;
import dev.facedown.table.JsonException;
import dev.facedown.table.Message;
import dev.facedown.table.RejectedException;
import dev.facedown.table.Result;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Update;
import dev.facedown.table.game.GameState;
import dev.facedown.table.json.Codecs;
import dev.facedown.table.json.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.Order;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import org.springframework.http.server.ServletServerHttpResponse;
import org.springframework.util.Assert;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.ValueSerializerModifier;

/**
 * Lets controllers take any game's commands and return its views, events, updates and results, and turns Facedown's
 * exceptions into problem details. Copy it into a package that your Spring Boot application scans.
 */
@Configuration(proxyBeanMethods = false)
@Order(-1) // Before any catch-all exception handler, which might show a failed store's SQL.
public class FacedownWebSupport implements HandlerExceptionResolver, WebMvcConfigurer {
    private static final Logger LOG = LoggerFactory.getLogger(FacedownWebSupport.class);
    private static final int MAX_BYTES = 64 * 1024;

    private final List<Game<?, ?, ?>> games =
            GameType.all().stream().<Game<?, ?, ?>>map(Game::of).toList();
    private final JacksonJsonHttpMessageConverter problemWriter = new JacksonJsonHttpMessageConverter();

    /** Reads the text of a command or of rules, and gives up at their limit rather than buffer a huge body. */
    public static String readText(InputStream body) throws IOException {
        byte[] bytes = body.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new BodyTooLarge();
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException malformed) {
            throw new JsonException("$", "the text is not UTF-8");
        }
    }

    /** Reads a body that is a command. Jackson would buffer all of it first, and let duplicate keys pass. */
    @Bean
    HttpMessageConverter<Object> facedownCommandReader() {
        return new AbstractHttpMessageConverter<>(MediaType.APPLICATION_JSON) {
            @Override
            protected boolean supports(Class<?> type) {
                return games.stream().anyMatch(game -> game.commands().isAssignableFrom(type));
            }

            @Override
            protected Object readInternal(Class<?> type, HttpInputMessage request) throws IOException {
                return fromJson(type, readText(request.getBody()));
            }

            @Override
            protected void writeInternal(Object command, HttpOutputMessage response) throws IOException {
                response.getBody().write(toJson(command).getBytes(UTF_8));
            }
        };
    }

    /** Keeps Jackson from reflecting over Facedown's types, wherever they are nested. */
    @Bean
    JacksonModule facedownModule() {
        var serializer = new ValueSerializer<Object>() {
            @Override
            public void serialize(Object value, JsonGenerator out, SerializationContext context) {
                out.writeRawValue(toJson(value));
            }
        };
        var module = new SimpleModule("facedown").addSerializer(GameState.class, serializer);
        for (Game<?, ?, ?> game : games) {
            List.of(game.commands(), game.events(), game.views())
                    .forEach(type -> module.addSerializer(type, serializer));
            addReader(module, game.commands());
        }
        addReader(module, Seat.class);
        module.addKeySerializer(Seat.class, new ValueSerializer<Seat>() {
            @Override
            public void serialize(Seat seat, JsonGenerator out, SerializationContext context) {
                out.writeName(toJson(seat));
            }
        });
        return module.setSerializerModifier(new ValueSerializerModifier() {
            @Override
            public ValueSerializer<?> modifySerializer(
                    SerializationConfig config, BeanDescription.Supplier bean, ValueSerializer<?> usual) {
                boolean ours = bean.getBeanClass().getName().matches("dev\\.facedown\\.(table|skull|barbarossa)\\..*");
                return ours ? serializer : usual;
            }
        });
    }

    /** Reads a seat in a path or a query. */
    @Override
    public void addFormatters(FormatterRegistry registry) {
        registry.addConverter(String.class, Seat.class, text -> fromJson(Seat.class, text));
    }

    private <T> void addReader(SimpleModule module, Class<T> type) {
        module.addDeserializer(type, new ValueDeserializer<T>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext context) {
                return fromJson(type, context.readTree(in).toString());
            }
        });
    }

    private <T> T fromJson(Class<T> type, String text) {
        Object value = type == Seat.class
                ? Codecs.SEAT.read(Json.parse(text))
                : gameOf(type).json().readCommand(text);
        if (!type.isInstance(value)) {
            throw new JsonException("$.type", "expected the command " + type.getSimpleName());
        }
        return type.cast(value);
    }

    private String toJson(Object value) {
        if (value instanceof Seat seat) {
            return Integer.toString(seat.index());
        } else if (value instanceof Update<?, ?> update) {
            return gameOf(update.view().getClass()).write(update);
        } else if (value instanceof Result.Accepted<?> result
                && !result.events().isEmpty()) {
            return gameOf(result.events().get(0).getClass()).write(result);
        } else if (value instanceof Result<?> || value instanceof Message) {
            return games.get(0).write(value); // These hold nothing of a game's own, so all games write them alike.
        }
        return gameOf(value.getClass()).write(value);
    }

    private Game<?, ?, ?> gameOf(Class<?> type) {
        return games.stream().filter(game -> game.owns(type)).findFirst().orElseThrow(() -> new NoJsonForm(type));
    }

    /** Not an {@code @ExceptionHandler}, which would take every IllegalStateException away from your own. */
    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception failure) {
        ProblemDetail problem = problemFor(failure);
        if (problem == null || response.isCommitted()) {
            return null;
        }
        if (problem.getStatus() >= 500) {
            // No stack trace: a database's error may quote a journal line.
            LOG.error("{} failed: {}", request.getRequestURI(), problem.getDetail());
        }
        response.resetBuffer();
        response.setStatus(problem.getStatus());
        try {
            problemWriter.write(problem, MediaType.APPLICATION_PROBLEM_JSON, new ServletServerHttpResponse(response));
        } catch (IOException gone) {
            LOG.debug("The client left before its answer", gone);
        }
        return new ModelAndView();
    }

    private static @Nullable ProblemDetail problemFor(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof JsonException) {
            return problem(BAD_REQUEST, "badJson", message);
        } else if (failure instanceof BodyTooLarge) {
            return problem(CONTENT_TOO_LARGE, "bodyTooLarge", "the body is longer than 64 KiB");
        } else if (failure instanceof RejectedException) {
            return problem(CONFLICT, "rejected", message);
        } else if (failure instanceof StoreException) {
            return problem(SERVICE_UNAVAILABLE, "storeFailed", message);
        } else if (failure instanceof SaveException save) {
            return problem(INTERNAL_SERVER_ERROR, "badSave", "bad save, " + save.code() + " at " + message);
        } else if (failure instanceof NoJsonForm) {
            return problem(INTERNAL_SERVER_ERROR, "noJsonForm", message);
        }
        return failure.getCause() == null ? null : problemFor(failure.getCause());
    }

    private static ProblemDetail problem(HttpStatus status, String code, String detail) {
        var problem = ProblemDetail.forStatusAndDetail(status, detail);
        problem.setProperty("code", code);
        return problem;
    }

    /** A game's JSON, with the classes that it is for. */
    private record Game<C, E, V>(GameJson<C, E, V> json, Class<C> commands, Class<E> events, Class<V> views) {
        static <C, E, V> Game<C, E, V> of(GameType<C, E, V> type) {
            return new Game<>(type.json(), typeArgument(type, 0), typeArgument(type, 1), typeArgument(type, 2));
        }

        @SuppressWarnings("unchecked") // The index says which of C, E and V it is.
        private static <T> Class<T> typeArgument(GameType<?, ?, ?> type, int index) {
            Class<?> found = ResolvableType.forClass(GameType.class, type.getClass())
                    .getGeneric(index)
                    .toClass();
            Assert.state(!found.getName().startsWith("java."), () -> type + " needs classes of its own, not " + found);
            return (Class<T>) found;
        }

        boolean owns(Class<?> type) {
            return commands.isAssignableFrom(type) || events.isAssignableFrom(type) || views.isAssignableFrom(type);
        }

        @SuppressWarnings("unchecked") // The caller chose this game by the update's view or the result's events.
        String write(Object value) {
            if (value instanceof Update<?, ?> update) {
                return json.writeUpdate((Update<E, V>) update);
            } else if (value instanceof Result<?> result) {
                return json.writeResult((Result<E>) result);
            } else if (value instanceof Message message) {
                return json.writeMessage(message);
            } else if (commands.isInstance(value)) {
                return json.writeCommand(commands.cast(value));
            }
            return events.isInstance(value) ? json.writeEvent(events.cast(value)) : json.writeView(views.cast(value));
        }
    }

    private static final class BodyTooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private static final class NoJsonForm extends RuntimeException {
        private static final long serialVersionUID = 1;

        NoJsonForm(Class<?> type) {
            super(type.getSimpleName() + " has no JSON form and may hold secrets: return a view, update or result");
        }
    }
}
