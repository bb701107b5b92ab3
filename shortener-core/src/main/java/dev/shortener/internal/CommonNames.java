package dev.shortener.internal;

import dev.shortener.store.Dimension;
import java.util.List;

/**
 * The browser, system, device and referrer names that most links' statistics have. Each is stored as one byte: its
 * place in these lists, from 1. Any other name is stored in full. The lists are part of the stored format, so they can
 * never change, not even grow.
 */
public final class CommonNames {
    private static final String BROWSERS = "Unknown,Google Chrome,Safari,Microsoft Edge,Firefox,Samsung Internet,Opera,"
            + "Brave,Vivaldi,DuckDuckGo,Yandex Browser,UC Browser,Chromium,Instagram,Facebook,LinkedIn,TikTok,"
            + "Snapchat,Pinterest,WeChat,Google,curl";
    private static final String SYSTEMS = "Unknown,Android,iOS,Windows,macOS,Linux,ChromeOS,Chrome OS,Ubuntu";
    private static final String DEVICES = "Unknown,Phone,Desktop,Tablet";
    private static final String REFERRERS = "Direct,google.com,www.google.com,t.co,x.com,facebook.com,www.facebook.com,"
            + "l.facebook.com,m.facebook.com,lm.facebook.com,instagram.com,l.instagram.com,linkedin.com,"
            + "www.linkedin.com,lnkd.in,youtube.com,www.youtube.com,reddit.com,www.reddit.com,out.reddit.com,bing.com,"
            + "www.bing.com,duckduckgo.com,mail.google.com,news.ycombinator.com,github.com,tiktok.com,www.tiktok.com";

    private CommonNames() {}

    /**
     * Returns a dimension's common names. There are at most 31, so that each one's byte is a control character, which
     * no real name contains.
     */
    public static List<String> of(Dimension dimension) {
        return switch (dimension) {
            case BROWSER -> List.of(BROWSERS.split(","));
            case SYSTEM -> List.of(SYSTEMS.split(","));
            case DEVICE -> List.of(DEVICES.split(","));
            case REFERRER -> List.of(REFERRERS.split(","));
            case COUNTRY -> List.of("Unknown");
            case COUNTER -> List.of("bots");
            default -> List.of();
        };
    }
}
