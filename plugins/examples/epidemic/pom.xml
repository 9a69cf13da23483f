<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>life.aeon</groupId>
    <artifactId>aeon</artifactId>
    <version>1.0.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>aeon-example-epidemic</artifactId>
  <description>An example of a plugin that adds a rule family. It is not built in.</description>

  <dependencies>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-engine-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-engine-hashlife</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>epidemic</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Aeon-Api-Version>1</Aeon-Api-Version>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
