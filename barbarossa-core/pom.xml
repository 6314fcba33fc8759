<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.facedown</groupId>
    <artifactId>facedown</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>barbarossa-core</artifactId>
  <name>Facedown Barbarossa</name>
  <description>The rules of the clay riddle game Barbarossa, with hidden-information views, topics and bots.</description>

  <properties>
    <fuzz.skip>false</fuzz.skip>
    <fuzz.package>dev.facedown.barbarossa</fuzz.package>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.facedown</groupId>
      <artifactId>table-common</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.parsson</groupId>
      <artifactId>parsson</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
