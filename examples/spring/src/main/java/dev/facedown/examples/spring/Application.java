package dev.facedown.examples.spring;

import dev.facedown.table.host.Host;
import dev.facedown.table.host.Storage;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import javax.sql.DataSource;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;

/** Starts the server. Its settings are in {@code application.properties}. */
@SpringBootApplication
@ConfigurationPropertiesScan
public class Application {
    public static void main(String[] args) {
        SpringApplication.run(Application.class, args);
    }

    @Bean(destroyMethod = "shutdownNow")
    ScheduledExecutorService scheduler() {
        return Executors.newScheduledThreadPool(4);
    }

    @Bean
    Host host(DataSource dataSource, ScheduledExecutorService scheduler) {
        return Host.builder(Storage.jdbc(dataSource)).open(scheduler);
    }
}
