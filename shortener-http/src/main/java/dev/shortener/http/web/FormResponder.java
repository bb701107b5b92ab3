package dev.shortener.http.web;

import dev.shortener.Problem;
import dev.shortener.ShortenerException;
import dev.shortener.http.reply.ProblemReply;
import dev.shortener.http.request.BodyFields;
import dev.shortener.http.settings.ServiceSettings;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import jakarta.inject.Singleton;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Handles every posted form: the CSRF check, the session and errors. A refused form is shown again with what was typed,
 * the reason, and a field for a key if one was missing. {@code post.jte} and {@code forms.js} are the browser's side.
 */
@Singleton
final class FormResponder {
    private final PageResponder pages;
    private final Sessions sessions;
    private final boolean peopleSignIn;

    FormResponder(PageResponder pages, Sessions sessions, ServiceSettings settings) {
        this.pages = pages;
        this.sessions = sessions;
        this.peopleSignIn = settings.signIn().isSetUp();
    }

    /**
     * Answers a POST. Blocks.
     *
     * @param show renders the page with {@link PageRequest#form()}, and must work with no store and no rights
     * @param act does what the form asks, and refuses by throwing. It must be idempotent, even when run concurrently on
     *     two instances, so it derives whatever it creates from {@link Form#nonce()}
     */
    HttpResponse<?> answer(
            HttpRequest<?> request,
            Function<PageRequest, MutableHttpResponse<?>> show,
            Function<PageRequest, MutableHttpResponse<?>> act) {
        return answer(request, () -> Form.posted(BodyFields.of(request)), show, act);
    }

    /** Answers a POST whose form the caller parses, such as a multipart upload. */
    HttpResponse<?> answer(
            HttpRequest<?> request,
            Supplier<Form> posted,
            Function<PageRequest, MutableHttpResponse<?>> show,
            Function<PageRequest, MutableHttpResponse<?>> act) {
        return pages.answerBeforeSession(request, page -> submit(page.with(posted.get()), sessions::resume, show, act));
    }

    /**
     * Answers a POST without resuming the session, for a form that must work while the store is down. The action cannot
     * see who is signed in.
     */
    HttpResponse<?> answerWithoutSession(
            HttpRequest<?> request,
            Function<PageRequest, MutableHttpResponse<?>> show,
            Function<PageRequest, MutableHttpResponse<?>> act) {
        return pages.answerBeforeSession(
                request,
                page -> submit(page.with(Form.posted(BodyFields.of(request))), UnaryOperator.identity(), show, act));
    }

    private MutableHttpResponse<?> submit(
            PageRequest sent,
            UnaryOperator<PageRequest> resumeSession,
            Function<PageRequest, MutableHttpResponse<?>> show,
            Function<PageRequest, MutableHttpResponse<?>> act) {
        Csrf.Verdict verdict = Csrf.judge(sent);
        String rules = "Forms need cookies, and work only at "
                + sent.urls().absolute(sent.urls().home()) + ".";
        if (verdict == Csrf.Verdict.FOREIGN) {
            // A cross-site form is not shown again, since that would put the other site's values one click from being
            // saved.
            return sent.problem(HttpStatus.FORBIDDEN, "This form has expired", "Nothing was changed. " + rules);
        }
        PageRequest page = sent;
        Form form = sent.form();
        boolean credentialAccepted = false;
        try {
            page = resumeSession.apply(page);
            if (verdict == Csrf.Verdict.EXPIRED) {
                throw new ShortenerException(
                        Problem.FORBIDDEN, "This form has expired, and nothing was changed. Send it again. " + rules);
            }
            if (form.has(Form.CREDENTIAL) && page.frame().key() == null) {
                page = form.require(Form.CREDENTIAL, () -> sessions.acceptCredential(sent, form.get(Form.CREDENTIAL)));
                credentialAccepted = true;
            }
            form.requireValid();
            return act.apply(page);
        } catch (RuntimeException e) {
            ProblemReply problem = ProblemReply.of(e);
            if (credentialAccepted && form.isValid() && problem.status() == HttpStatus.FORBIDDEN.getCode()) {
                // The key that was just entered lacks the right. Signs out again, since the form takes a key only from
                // a browser that is signed out.
                sessions.end(page);
                page = sent;
                form.reject(Form.CREDENTIAL, problem.detail() + " Try another key.");
            }
            explain(page, problem);
            return PageResponder.refused(show.apply(page), problem);
        }
    }

    /** Runs a step that removes something, which a form that is sent again finds gone already. */
    static void unlessGone(Runnable step) {
        unlessGone(Problem.NOT_FOUND, step);
    }

    /** As {@link #unlessGone(Runnable)}, where another problem says that it is gone. */
    static void unlessGone(Problem gone, Runnable step) {
        try {
            step.run();
        } catch (ShortenerException e) {
            if (e.problem() != gone) {
                throw e;
            }
        }
    }

    private void explain(PageRequest page, ProblemReply problem) {
        Form form = page.form();
        if (!form.isValid()) {
            return;
        }
        boolean signedOut = problem.status() == HttpStatus.UNAUTHORIZED.getCode();
        if (signedOut && peopleSignIn) {
            // A person has no key to fill in, and leaving this page would lose what they typed.
            form.reject(
                    Form.WHOLE,
                    ProxiedPeople.refusal(page)
                            .orElse(
                                    "This browser is no longer signed in. Sign in again in another tab, and then send this form again."));
        } else if (signedOut) {
            form.reject(Form.CREDENTIAL, "This browser is no longer signed in. Fill this in and send the form again.");
        } else if (problem.status() >= HttpStatus.INTERNAL_SERVER_ERROR.getCode()) {
            form.reject(
                    Form.WHOLE, problem.detail() + " This may or may not have been done; sending it again is safe.");
        } else {
            form.reject(Form.WHOLE, problem.detail());
        }
    }
}
