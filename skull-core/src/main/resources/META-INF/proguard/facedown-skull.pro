# ServiceLoader finds the game by this name.
-keep class dev.facedown.skull.internal.type.SkullType { public <init>(); }
