/**
 * Writes the JSON Schema, the OpenAPI document and the TypeScript declarations that a game's jar ships, and checks
 * them. Start with {@link SchemaContract}.
 */
package dev.facedown.suites.schema;
