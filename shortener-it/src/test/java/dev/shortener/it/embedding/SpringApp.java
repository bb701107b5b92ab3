package dev.shortener.it.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortener.it.backend.Site;
import dev.shortener.it.backend.SqlSite;
import dev.shortener.it.database.SqlServer;
import dev.shortener.it.redis.RedisServer;
import dev.shortener.it.redis.Scratch;
import dev.shortener.it.service.Client;
import dev.shortener.it.service.ServerJvm;
import dev.shortener.it.service.Service;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The starter's sample application, built by Maven on one version of Spring Boot with one kind of connection, and running. */
public final class SpringApp implements AutoCloseable {
    /** The application before it is started. */
    public record Built(String boot, Path folder, List<String> properties) {
        /** Returns once it answers. The base path is empty, or like {@code /go}. */
        public SpringApp start(String basePath) throws IOException {
            int port = Scratch.port();
            List<String> arguments = new ArrayList<>(ServerJvm.COMMAND);
            arguments.addAll(List.of(
                    "--class-path",
                    "target/classes" + File.pathSeparator + Files.readString(folder.resolve("path.txt")),
                    "dev.shortener.spring.sample.SampleApplication",
                    "--server.address=127.0.0.1",
                    "--server.port=" + port,
                    "--spring.security.user.password=secret",
                    "--management.endpoints.web.exposure.include=health,metrics",
                    "--management.endpoint.health.show-components=always",
                    "--shortener.base-url=http://localhost:" + port + basePath,
                    "--shortener.admin-key=" + Service.ADMIN_KEY));
            arguments.addAll(properties);
            var application = new SpringApp(Program.start(folder, arguments), port);
            try {
                application.program.awaitOutput("Started SampleApplication");
                assertThat(application.output()).contains("(v" + boot + ")");
            } catch (Throwable failure) {
                application.close();
                throw failure;
            }
            return application;
        }
    }

    private static final Path SOURCES = Checkout.ROOT.resolve(Library.STARTER.folder + "/src/test");
    private static final String SAMPLE = "java/dev/shortener/spring/sample/SampleApplication.java";
    private static final Set<Path> BUILT = new HashSet<>();

    private final Program program;
    private final int port;

    private SpringApp(Program program, int port) {
        this.program = program;
        this.port = port;
    }

    /** On the data of a site on Redis or PostgreSQL. */
    public static Built build(String boot, Site site) throws IOException, InterruptedException {
        Map<String, String> given = site.environment();
        if (site instanceof SqlSite sql) {
            return new Built(
                    boot,
                    compile(boot, "sql"),
                    List.of(
                            "--spring.datasource.url=" + sql.server().jdbcUrl(),
                            "--spring.datasource.username=" + SqlServer.USER,
                            "--spring.datasource.password=" + SqlServer.PASSWORD,
                            "--shortener.sql.table-prefix=" + sql.prefix(),
                            "--shortener.sql.timeout=" + given.get("SHORTENER_SQL_TIMEOUT")));
        }
        String credentials = given.get("SHORTENER_REDIS_USERNAME") + ":" + given.get("SHORTENER_REDIS_PASSWORD");
        return new Built(
                boot,
                compile(boot, "redis"),
                List.of(
                        "--spring.data.redis.url="
                                + given.get("SHORTENER_REDIS_URL").replace("://", "://" + credentials + "@"),
                        "--shortener.redis.namespace=" + given.get("SHORTENER_REDIS_NAMESPACE"),
                        "--shortener.redis.timeout=" + given.get("SHORTENER_REDIS_TIMEOUT")));
    }

    /** On a server that the test may stop, with the timeouts that the manual advises. */
    public static Built onRedis(String boot, RedisServer redis) throws IOException, InterruptedException {
        return new Built(
                boot,
                compile(boot, "redis"),
                List.of("--spring.data.redis.url=" + redis.url(), "--spring.data.redis.timeout=1s"));
    }

    public int port() {
        return port;
    }

    public String url() {
        return "http://localhost:" + port;
    }

    /** A client that Spring Security does not know, and refuses with 401 in place of a sign-in page. */
    public Client stranger() {
        return Client.at(url()).withHeader("X-Requested-With", "XMLHttpRequest");
    }

    public Client user() {
        return stranger()
                .withHeader(
                        "Authorization", "Basic " + Base64.getEncoder().encodeToString("user:secret".getBytes(UTF_8)));
    }

    public String output() {
        return program.output();
    }

    /** Sends SIGTERM, and waits for the end. */
    public void terminate() throws InterruptedException {
        program.process().destroy();
        assertThat(program.process().waitFor(1, TimeUnit.MINUTES)).as("ended").isTrue();
    }

    @Override
    public void close() {
        program.close();
    }

    /** Builds each pair of version and Maven profile once in a run. */
    private static synchronized Path compile(String boot, String profile) throws IOException, InterruptedException {
        Path folder = Path.of("target/spring-apps", boot + "-" + profile).toAbsolutePath();
        if (!BUILT.contains(folder)) {
            Checkout.copy(Path.of("src/test/spring-app/pom.xml"), folder.resolve("pom.xml"));
            Checkout.copy(SOURCES.resolve(SAMPLE), folder.resolve("src/main/" + SAMPLE));
            for (Path file : Checkout.files(SOURCES, "resources/static/**")) {
                Checkout.copy(file, folder.resolve("src/main").resolve(SOURCES.relativize(file)));
            }
            Maven.withThisBuild(SpringApp.class)
                    .run(
                            folder,
                            "-P" + profile,
                            "-Dboot=" + boot,
                            "-Dshortener=" + Library.VERSION,
                            "compile",
                            "dependency:build-classpath");
            BUILT.add(folder);
        }
        return folder;
    }
}
