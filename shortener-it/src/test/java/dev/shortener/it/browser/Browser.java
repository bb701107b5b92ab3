package dev.shortener.it.browser;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.By;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.Cookie;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.service.DriverService;

/** A headless browser with a new profile, used as a person would: by the labels and words on the page. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final DriverService service;
    private final RemoteWebDriver driver;

    Browser(boolean javaScript) throws IOException {
        this(Make.chosen().options(javaScript));
    }

    private Browser(Capabilities options) throws IOException {
        service = Make.chosen().service();
        service.start();
        try {
            driver = new RemoteWebDriver(service.getUrl(), options, false);
        } catch (RuntimeException e) {
            service.stop();
            throw e;
        }
    }

    /** For a server of the tests that has a self-signed certificate. */
    static Browser trustingAnyCertificate() throws IOException {
        return new Browser(Make.chosen().options(true).merge(new ImmutableCapabilities("acceptInsecureCerts", true)));
    }

    void go(String url) {
        driver.get(url);
    }

    void reload() {
        driver.navigate().refresh();
    }

    /** Goes back, and tells whether the page came from the back/forward cache, which {@link #markPage} lets it see. */
    boolean back() {
        driver.navigate().back();
        return Boolean.TRUE.equals(run("return document.documentElement.hasAttribute('data-marked')"));
    }

    /** Changes the page in a way that only the back/forward cache preserves. */
    void markPage() {
        run("document.documentElement.setAttribute('data-marked', '')");
    }

    /** Runs a check in each tab but this one, and closes it. Returns how many there were. */
    int inOtherTabs(Runnable check) {
        String home = driver.getWindowHandle();
        List<String> others = driver.getWindowHandles().stream()
                .filter(tab -> !tab.equals(home))
                .toList();
        for (String tab : others) {
            driver.switchTo().window(tab);
            check.run();
            driver.close();
        }
        driver.switchTo().window(home);
        return others.size();
    }

    void signIn(String base, String key) {
        go(base + "/ui/sign-in");
        type("API key", key);
        follow("Sign in");
    }

    void forgetCookie(String name) {
        driver.manage().deleteCookieNamed(name);
    }

    String url() {
        return Objects.requireNonNull(driver.getCurrentUrl());
    }

    void resize(int width, int height) {
        driver.manage().window().setSize(new Dimension(width, height));
    }

    Set<Cookie> cookies() {
        return driver.manage().getCookies();
    }

    void forgetCookies() {
        driver.manage().deleteAllCookies();
    }

    WebElement find(String css) {
        return driver.findElement(By.cssSelector(css));
    }

    List<WebElement> all(String css) {
        return driver.findElements(By.cssSelector(css));
    }

    String text(String css) {
        return find(css).getText();
    }

    WebElement field(String label) {
        return driver.findElement(By.xpath("//*[@id=//label[normalize-space()='" + label + "']/@for]"));
    }

    void type(String label, String text) {
        WebElement field = field(label);
        field.clear();
        field.sendKeys(text);
    }

    /** Picks an option of the last list with this label. */
    void choose(String label, String option) {
        driver.findElement(By.xpath("(//select[@id=//label[normalize-space()='" + label + "']/@for])[last()]/option[.='"
                        + option + "']"))
                .click();
    }

    /** Types into whatever has the focus, once the page has given it to something. */
    void press(CharSequence... keys) {
        until(() -> !"BODY".equals(run("return document.activeElement.tagName")));
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Uses the mouse and the keyboard at a field's place, whether or not the field responds. */
    void clickAndPress(String label, CharSequence keys) {
        new Actions(driver).click(field(label)).sendKeys(keys).perform();
    }

    String value(String label) {
        return Objects.requireNonNull(field(label).getDomProperty("value"));
    }

    /** Clicks the last link, button or summary with these words; the navigation comes before the content. */
    void click(String words) {
        WebElement element = driver.findElement(
                By.xpath("(//*[self::a or self::button or self::summary][normalize-space()='" + words + "'])[last()]"));
        // WebDriver does not scroll an element out from under a sticky bar, as a person would.
        driver.executeScript("arguments[0].scrollIntoView({block: 'nearest'})", element);
        element.click();
    }

    /** Clicks with the mouse at this fraction of an element's width, on whatever lies on top there. */
    void clickAt(String css, double fraction) {
        WebElement element = find(css);
        driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
        int fromCentre = (int) Math.round((fraction - 0.5) * element.getRect().width);
        new Actions(driver).moveToElement(element, fromCentre, 0).click().perform();
    }

    void shiftClick(WebElement element) {
        new Actions(driver).keyDown(Keys.SHIFT).click(element).keyUp(Keys.SHIFT).perform();
    }

    /** Opens the date picker of a page of statistics, and follows one of its presets. */
    void choosePeriod(String preset) {
        find("#dates summary").click();
        follow(preset);
    }

    /** Clicks, and waits until the next page has loaded. */
    void follow(String words) {
        follow(() -> click(words));
    }

    /** Does something, and waits until the next page has loaded. */
    void follow(Runnable action) {
        WebElement before = find("html");
        action.run();
        until(() -> !find("html").equals(before) && "complete".equals(run("return document.readyState")));
    }

    void until(Callable<Boolean> condition) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .until(condition);
    }

    @Nullable
    Object run(String script) {
        return driver.executeScript(script);
    }

    /** The console's errors and warnings since the last call. Firefox's driver gives none, so only Chromium shows them. */
    List<String> complaints() {
        if (Make.chosen() == Make.FIREFOX) {
            return List.of();
        }
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            service.stop();
        }
    }
}
