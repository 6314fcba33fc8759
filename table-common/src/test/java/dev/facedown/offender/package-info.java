/**
 * Code that breaks every architecture rule, here and in the packages below, to show that each rule can fail.
 * Start with {@link Offender}.
 */
package dev.facedown.offender;
