# ServiceLoader finds the game by this name.
-keep class dev.facedown.barbarossa.internal.type.BarbarossaType { public <init>(); }

# Annotations that only TeaVM reads.
-dontwarn org.teavm.**
