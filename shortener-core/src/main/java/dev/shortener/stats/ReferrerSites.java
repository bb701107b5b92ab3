package dev.shortener.stats;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Names the site that a referrer's host belongs to, so that one site's many hosts count together. */
public final class ReferrerSites {

    /** A site's name, and then its domains and its Android app. Each domain takes its subdomains too. */
    private static final String KNOWN = """
            Baidu,baidu.com
            Bing,bing.com
            Bluesky,bsky.app
            Discord,discord.com,discordapp.com
            DuckDuckGo,duckduckgo.com
            Facebook,facebook.com,fb.com,fb.me,com.facebook.katana
            GitHub,github.com
            Gmail,mail.google.com,com.google.android.gm
            Google,google.com,com.google.android.googlequicksearchbox
            Hacker News,news.ycombinator.com
            Instagram,instagram.com,com.instagram.android
            LinkedIn,linkedin.com,lnkd.in,com.linkedin.android
            Outlook,outlook.com,outlook.live.com,outlook.office.com,outlook.office365.com
            Pinterest,pinterest.com,pin.it,com.pinterest
            Reddit,reddit.com,redd.it,com.reddit.frontpage
            Slack,slack.com,com.slack
            Telegram,telegram.org,t.me,org.telegram.messenger
            Threads,threads.net,threads.com
            TikTok,tiktok.com
            WhatsApp,whatsapp.com,wa.me
            Wikipedia,wikipedia.org
            X,x.com,twitter.com,t.co,com.twitter.android
            Yahoo,yahoo.com
            Yandex,yandex.ru,yandex.com,ya.ru
            YouTube,youtube.com,youtu.be""";

    private static final Map<String, String> BY_DOMAIN = new HashMap<>();
    private static final Pattern GOOGLE_OF_A_COUNTRY = Pattern.compile("google\\.(com?\\.)?[a-z]{2}");

    /** What sites put before their own name, for phones or for outgoing links. */
    private static final Pattern PREFIXES = Pattern.compile("^((www|m|mobile|amp|l|lm)\\.(?=.*\\.))+");

    static {
        KNOWN.lines().map(line -> line.split(",", -1)).forEach(site -> {
            for (int i = 1; i < site.length; i++) {
                BY_DOMAIN.put(site[i], site[0]);
            }
        });
    }

    private ReferrerSites() {}

    /**
     * A well-known site's name, such as {@code X} for {@code t.co}. Any other host comes back without {@code www.} or
     * the like, and {@code Direct}, {@code Unknown} and {@code Other} as they are.
     */
    public static String of(String referrer) {
        for (String rest = referrer; rest.contains("."); rest = rest.substring(rest.indexOf('.') + 1)) {
            String site = BY_DOMAIN.get(GOOGLE_OF_A_COUNTRY.matcher(rest).matches() ? "google.com" : rest);
            if (site != null) {
                return site;
            }
        }
        return PREFIXES.matcher(referrer).replaceFirst("");
    }

    /** A breakdown of referrers by site, from the largest count down. */
    public static Map<String, Long> sum(Map<String, Long> referrers) {
        Map<String, Long> sums = new TreeMap<>();
        referrers.forEach((host, count) -> sums.merge(of(host), count, Long::sum));
        Map<String, Long> sorted = new LinkedHashMap<>();
        sums.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEachOrdered(site -> sorted.put(site.getKey(), site.getValue()));
        return sorted;
    }
}
