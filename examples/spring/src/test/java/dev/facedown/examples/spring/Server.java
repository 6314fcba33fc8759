package dev.facedown.examples.spring;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;

/** An application in this process, on a free port. */
public final class Server extends Client implements AutoCloseable {
    private final ConfigurableApplicationContext context;

    public Server(SpringApplicationBuilder application, String... settings) {
        this(application.run(Stream.concat(
                        Stream.of("--server.port=0", "--spring.main.banner-mode=off", "--logging.level.root=warn"),
                        Stream.of(settings))
                .toArray(String[]::new)));
    }

    private Server(ConfigurableApplicationContext context) {
        super(context.getEnvironment().getRequiredProperty("local.server.port", Integer.class), List.of());
        this.context = context;
    }

    static Server example(Path database, String botPause, String decisionTime) {
        // With so small a buffer, a client that does not read soon blocks the writes to it.
        TomcatConnectorCustomizer smallBuffer = connector -> connector.setProperty("socket.txBufSize", "8192");
        return new Server(
                new SpringApplicationBuilder(Application.class)
                        .initializers(context -> context.getBeanFactory().registerSingleton("buffer", smallBuffer)),
                "--facedown.database=" + database,
                "--facedown.bot-pause=" + botPause,
                "--facedown.decision-time=" + decisionTime);
    }

    <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    void sql(String statement, Object... parameters) {
        bean(JdbcClient.class).sql(statement).params(parameters).update();
    }

    @Override
    public void close() {
        context.close();
    }
}
