/**
 * Links as files: the backup, the CSV export and other shorteners' exports. {@link dev.shortener.files.FileExport} writes
 * them and {@link dev.shortener.files.FileImport} reads them, both as streams of any size. What becomes of a row once it
 * is read is decided by the core's {@link dev.shortener.Transfer}. {@link dev.shortener.files.LinkSheet} writes the links
 * that a search finds, and {@link dev.shortener.files.Sheet} any other table.
 */
@NullMarked
package dev.shortener.files;

import org.jspecify.annotations.NullMarked;
