/**
 * Auto-configuration for Spring Boot 3.5 and 4: a {@link dev.shortener.Shortener} bean on the application's own
 * connections, and one servlet filter that serves its short links. Every bean gives way to the application's own.
 */
@NullMarked
package dev.shortener.spring;

import org.jspecify.annotations.NullMarked;
