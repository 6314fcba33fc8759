<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.facedown</groupId>
    <artifactId>examples</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>client</artifactId>
  <name>Facedown through a generated client</name>
  <description>Java clients that OpenAPI Generator makes from the games' jars, tried on real games.</description>

  <properties>
    <client.package>dev.facedown.examples.client</client.package>
    <specs>${project.build.directory}/specs/META-INF/facedown</specs>
    <generator.version>7.27.0</generator.version>
    <jackson.version>2.22.4</jackson.version>
    <okhttp.version>4.12.0</okhttp.version>
    <!-- A generated reader tries each variant in turn, so most of its time goes into the traces of exceptions. -->
    <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:MaxJavaStackTraceDepth=12</argLine>
  </properties>

  <!-- The parent adds skull-core and barbarossa-core. A client needs them only for the files that it unpacks. -->
  <dependencies>
    <!-- For either library. -->
    <dependency>
      <groupId>com.google.code.findbugs</groupId>
      <artifactId>jsr305</artifactId>
      <version>3.0.2</version>
    </dependency>
    <dependency>
      <groupId>jakarta.annotation</groupId>
      <artifactId>jakarta.annotation-api</artifactId>
      <version>1.3.5</version>
    </dependency>
    <dependency>
      <groupId>org.openapitools</groupId>
      <artifactId>jackson-databind-nullable</artifactId>
      <version>0.2.13</version>
    </dependency>
    <!-- For okhttp-gson. -->
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp</artifactId>
      <version>${okhttp.version}</version>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>logging-interceptor</artifactId>
      <version>${okhttp.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.10.1</version>
    </dependency>
    <dependency>
      <groupId>io.gsonfire</groupId>
      <artifactId>gson-fire</artifactId>
      <version>1.9.0</version>
    </dependency>
    <!-- For native. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jsr310</artifactId>
      <version>${jackson.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>skull-core,barbarossa-core</includeArtifactIds>
              <includes>META-INF/facedown/*.json</includes>
              <outputDirectory>${project.build.directory}/specs</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Only for both-games.yaml, which must lie beside the schemas that it refers to. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>specs</id>
            <phase>initialize</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <resources>
                <resource>
                  <directory>src/main/openapi</directory>
                </resource>
              </resources>
              <outputDirectory>${specs}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.openapitools</groupId>
        <artifactId>openapi-generator-maven-plugin</artifactId>
        <version>${generator.version}</version>
        <configuration>
          <generatorName>java</generatorName>
          <!-- None of these changes the client's code. -->
          <cleanupOutput>true</cleanupOutput>
          <generateModelTests>false</generateModelTests>
          <generateModelDocumentation>false</generateModelDocumentation>
        </configuration>
        <executions>
          <!-- Keep the executions that you need. These two use the generator's default library, OkHttp with Gson. -->
          <execution>
            <id>skull-gson</id>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${specs}/skull.openapi.json</inputSpec>
              <invokerPackage>${client.package}.gson.skull</invokerPackage>
              <modelPackage>${client.package}.gson.skull.model</modelPackage>
              <output>${project.build.directory}/generated-sources/skull-gson</output>
            </configuration>
          </execution>
          <execution>
            <id>barbarossa-gson</id>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${specs}/barbarossa.openapi.json</inputSpec>
              <invokerPackage>${client.package}.gson.barbarossa</invokerPackage>
              <modelPackage>${client.package}.gson.barbarossa.model</modelPackage>
              <output>${project.build.directory}/generated-sources/barbarossa-gson</output>
            </configuration>
          </execution>
          <!-- The same with the JDK's HTTP client and Jackson. -->
          <execution>
            <id>skull-jackson</id>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${specs}/skull.openapi.json</inputSpec>
              <library>native</library>
              <invokerPackage>${client.package}.jackson.skull</invokerPackage>
              <modelPackage>${client.package}.jackson.skull.model</modelPackage>
              <output>${project.build.directory}/generated-sources/skull-jackson</output>
            </configuration>
          </execution>
          <execution>
            <id>barbarossa-jackson</id>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${specs}/barbarossa.openapi.json</inputSpec>
              <library>native</library>
              <invokerPackage>${client.package}.jackson.barbarossa</invokerPackage>
              <modelPackage>${client.package}.jackson.barbarossa.model</modelPackage>
              <output>${project.build.directory}/generated-sources/barbarossa-jackson</output>
            </configuration>
          </execution>
          <!-- Both games in one client, from the plain JSON Schemas. -->
          <execution>
            <id>both-gson</id>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${specs}/both-games.yaml</inputSpec>
              <invokerPackage>${client.package}.gson.both</invokerPackage>
              <modelPackage>${client.package}.gson.both.model</modelPackage>
              <output>${project.build.directory}/generated-sources/both-gson</output>
            </configuration>
          </execution>
          <execution>
            <id>both-jackson</id>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${specs}/both-games.yaml</inputSpec>
              <library>native</library>
              <invokerPackage>${client.package}.jackson.both</invokerPackage>
              <modelPackage>${client.package}.jackson.both.model</modelPackage>
              <output>${project.build.directory}/generated-sources/both-jackson</output>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Every main source is generated, so only the tests are linted. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- There are many, and a short-lived javac gains nothing from the optimising compiler. -->
              <fork>true</fork>
              <compilerArgs combine.self="override">
                <arg>-J-XX:TieredStopAtLevel=1</arg>
                <arg>-J-XX:+UseSerialGC</arg>
              </compilerArgs>
              <proc>none</proc>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
