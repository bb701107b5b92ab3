package dev.shortener.http.api;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Marks a reply's field that is left out of the JSON when it is null, and so is not nullable in the OpenAPI document. Do
 * not use it on a field whose type is a record: the generator would name that record's schema after this annotation.
 */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(nullable = false)
public @interface OmittedIfNull {}
