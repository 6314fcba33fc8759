# What an Android app's own rules would say: its entry point, and the default for enums.
-injars target/classes(!module-info.class)
-outjars shrunk.jar
-libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
-keep class consumer.BothGames { public static void main(java.lang.String[]); }
-keepclassmembers enum * { public static **[] values(); public static ** valueOf(java.lang.String); }

# It moves every class that it may, as R8 does. Its optimiser is not R8's, and would prove nothing.
-repackageclasses
-allowaccessmodification
-dontoptimize
