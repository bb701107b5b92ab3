/**
 * How the service is started and backed up: {@code bin/run} and the files in {@code deploy/}. The tests run the
 * commands and the settings that those files hold, but need no running systemd, Docker or Kubernetes.
 */
@NullMarked
package dev.shortener.it.deploy;

import org.jspecify.annotations.NullMarked;
