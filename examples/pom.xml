<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.facedown</groupId>
    <artifactId>facedown</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>examples</artifactId>
  <name>Facedown examples</name>
  <description>Programs that use Facedown. None is published.</description>
  <packaging>pom</packaging>

  <properties>
    <maven.compiler.debuglevel>lines,vars,source</maven.compiler.debuglevel>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.facedown</groupId>
      <artifactId>skull-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.facedown</groupId>
      <artifactId>barbarossa-core</artifactId>
    </dependency>
  </dependencies>

  <!-- A profile that runs one example builds that one alone. -->
  <profiles>
    <profile>
      <id>all-examples</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <!-- The slowest come first, so that a parallel build ends sooner. -->
      <modules>
        <module>lab</module>
        <module>web</module>
        <module>terminal</module>
        <module>spring</module>
        <module>embedding</module>
      </modules>
    </profile>
    <profile>
      <id>play</id>
      <modules>
        <module>terminal</module>
      </modules>
    </profile>
    <profile>
      <id>web</id>
      <modules>
        <module>web</module>
      </modules>
    </profile>
    <profile>
      <id>spring</id>
      <modules>
        <module>spring</module>
      </modules>
    </profile>
    <profile>
      <id>client</id>
      <modules>
        <module>client</module>
      </modules>
    </profile>
    <profile>
      <id>teavm</id>
      <modules>
        <module>teavm</module>
      </modules>
    </profile>
    <profile>
      <id>lab</id>
      <modules>
        <module>lab</module>
      </modules>
    </profile>
    <profile>
      <id>jars</id>
    </profile>
    <profile>
      <id>release</id>
    </profile>
  </profiles>
</project>
