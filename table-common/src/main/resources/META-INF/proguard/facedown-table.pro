# ServiceLoader finds the games in a file of this name.
-keepnames interface dev.facedown.table.GameType

# Both are optional.
-dontwarn org.jspecify.annotations.**
-dontwarn org.slf4j.**
