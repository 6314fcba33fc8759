/**
 * A table's history as checksummed JSON lines, which is what a store is given and what a save is.
 * {@code Journal} writes them, {@code SaveReader} reads them back, and {@code SaveRewriter} edits them.
 * {@code Audit} checks them against the rules.
 */
@NullMarked
package dev.facedown.table.internal.journal;

import org.jspecify.annotations.NullMarked;
