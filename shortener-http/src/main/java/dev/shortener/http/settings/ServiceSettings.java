package dev.shortener.http.settings;

import dev.shortener.BaseUrl;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The value of every {@link Setting}, all checked when they are read. Immutable. */
public final class ServiceSettings {
    /**
     * Matches the variables that Kubernetes and Docker links inject for a service named {@code shortener…}, such as
     * {@code SHORTENER_PORT=tcp://…}. These look like settings, and are ignored.
     */
    private static final Pattern SERVICE_LINK = Pattern.compile(
            ".*_PORT=(?:tcp|udp|sctp)://.*|.*_PORT_\\d+_(?:TCP|UDP|SCTP)(?:_\\w+)?=.*|.*_SERVICE_(?:HOST|PORT\\w*)=.*");

    private final Map<Setting<?>, Object> values = new HashMap<>();
    private final Set<Setting<?>> given;
    private final BaseUrl baseUrl;
    private final StoreKind store;

    private ServiceSettings(Map<Setting<?>, String> texts) {
        for (Setting<?> setting : Setting.all()) {
            Optional.ofNullable(texts.get(setting))
                    .or(setting::fallback)
                    .ifPresent(text -> values.put(setting, setting.read(text)));
        }
        this.given = Set.copyOf(texts.keySet());
        this.baseUrl = find(Setting.BASE_URL).orElseGet(() -> BaseUrl.parse("http://localhost:" + get(Setting.PORT)));
        this.store = find(Setting.STORE).orElseGet(this::storeOfTheUrl);
        if (store == StoreKind.SQL && !given.contains(Setting.SQL_URL)) {
            throw new SettingException("The store sql needs the setting sql.url (" + Setting.SQL_URL.variable()
                    + "), such as postgres://host/database.");
        }
        signIn().check();
    }

    /**
     * Reads a file and the environment, which wins. An empty value counts as not given.
     *
     * @param warnings receives a warning for each unknown name
     * @throws SettingException for the first value that is wrong
     */
    public static ServiceSettings read(
            @Nullable Path file, Map<String, String> environment, Consumer<String> warnings) {
        Map<Setting<?>, String> texts = new HashMap<>(file == null ? Map.of() : SettingsFile.read(file, warnings));
        Map<String, String> variables = new TreeMap<>(environment);
        variables
                .entrySet()
                .removeIf(variable -> variable.getKey().startsWith("SHORTENER_")
                        && SERVICE_LINK
                                .matcher(variable.getKey() + "=" + variable.getValue())
                                .matches());
        for (Setting<?> setting : Setting.all()) {
            String text = variables.remove(setting.variable());
            if (text != null && !text.isEmpty()) {
                texts.put(setting, text);
            }
        }
        variables.keySet().stream()
                .filter(name -> name.startsWith("SHORTENER_"))
                .forEach(name -> warnings.accept(name + " is not a setting, and is ignored."));
        return new ServiceSettings(texts);
    }

    /** The value of a setting that has a default. */
    public <T> T get(Setting<T> setting) {
        return find(setting).orElseThrow();
    }

    @SuppressWarnings("unchecked") // Each value was made by its own setting's reader.
    public <T> Optional<T> find(Setting<T> setting) {
        return Optional.ofNullable((T) values.get(setting));
    }

    /** The value, unless it is only the default. */
    public <T> Optional<T> findGiven(Setting<T> setting) {
        return find(setting).filter(value -> given.contains(setting));
    }

    /** The base URL, with no slash at the end. */
    public String baseUrl() {
        return baseUrl.toString();
    }

    /** The base URL's path, such as {@code /go}, or empty if it has none. */
    public String basePath() {
        return baseUrl.path();
    }

    /** Whether the base URL names a host that others can reach. */
    public boolean isPublic() {
        return !baseUrl.isLoopback();
    }

    /** Where to listen. */
    public InetAddress host() {
        return find(Setting.HOST)
                .orElseGet(() -> isPublic() ? new InetSocketAddress(0).getAddress() : InetAddress.getLoopbackAddress());
    }

    public StoreKind store() {
        return store;
    }

    /** The {@link CompatibleApi#paths} of the APIs that are on. */
    public List<String> compatiblePaths() {
        return get(Setting.COMPATIBLE_APIS).stream()
                .flatMap(CompatibleApi::paths)
                .toList();
    }

    public SignInSettings signIn() {
        return new SignInSettings(this);
    }

    private StoreKind storeOfTheUrl() {
        boolean redis = given.contains(Setting.REDIS_URL);
        boolean sql = given.contains(Setting.SQL_URL);
        if (redis && sql) {
            throw new SettingException("Both sql.url and redis.url are set. Remove one, or set store ("
                    + Setting.STORE.variable() + ") to sql or jedis.");
        }
        if (sql) {
            return StoreKind.SQL;
        }
        return redis ? StoreKind.JEDIS : StoreKind.EMBEDDED;
    }
}
