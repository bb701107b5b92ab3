package dev.shortener.it.browser;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.util.Locale;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.remote.service.DriverService;

/** The browsers that the tests can run in. The system property {@code shortener.browser} picks one. */
enum Make {
    CHROMIUM {
        @Override
        DriverService service() {
            return new ChromeDriverService.Builder()
                    .usingDriverExecutable(onPath("chromedriver"))
                    .usingAnyFreePort()
                    .build();
        }

        @Override
        Capabilities options(boolean javaScript) {
            ChromeOptions options = new ChromeOptions()
                    .addArguments(
                            "--headless",
                            "--window-size=1280,1600",
                            "--disable-gpu",
                            "--disable-quic",
                            "--no-first-run")
                    .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                    .addArguments(
                            "--disable-dev-shm-usage",
                            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1");
            if (new UnixSystem().getUid() == 0) {
                options.addArguments("--no-sandbox");
            }
            options.setExperimentalOption(
                    "prefs", Map.of("profile.managed_default_content_settings.javascript", javaScript ? 1 : 2));
            LoggingPreferences logging = new LoggingPreferences();
            logging.enable(LogType.BROWSER, Level.WARNING);
            options.setCapability("goog:loggingPrefs", logging);
            return options;
        }
    },
    FIREFOX {
        @Override
        DriverService service() {
            return new GeckoDriverService.Builder()
                    .usingDriverExecutable(onPath("geckodriver"))
                    .usingAnyFreePort()
                    .build();
        }

        @Override
        Capabilities options(boolean javaScript) {
            return new FirefoxOptions()
                    .addArguments("--headless", "--width=1280", "--height=1600")
                    .addPreference("javascript.enabled", javaScript)
                    .addPreference("network.dns.disabled", true);
        }
    };

    static Make chosen() {
        return valueOf(System.getProperty("shortener.browser", "chromium").toUpperCase(Locale.ROOT));
    }

    abstract DriverService service();

    /** Headless, with a new profile, and unable to reach anything but loopback by name. */
    abstract Capabilities options(boolean javaScript);

    /** Naming the driver keeps Selenium from downloading one. It finds the browser by itself. */
    private static File onPath(String driver) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, driver))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException(driver + " is not on the PATH. bin/test installs Chromium's."));
    }
}
