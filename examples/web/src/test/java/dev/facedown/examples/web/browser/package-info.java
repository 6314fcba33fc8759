/**
 * Tests that play through the page in Chromium.
 * Start with {@code SkullGameIT}.
 */
package dev.facedown.examples.web.browser;
