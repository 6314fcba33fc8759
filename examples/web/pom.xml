<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.facedown</groupId>
    <artifactId>examples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>web</artifactId>
  <name>Facedown on the web</name>
  <description>A multi-player server and its page.</description>
</project>
