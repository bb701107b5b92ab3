/** Many clients at once, slow or with large requests, against the packaged service. */
@NullMarked
package dev.shortener.it.crowd;

import org.jspecify.annotations.NullMarked;
