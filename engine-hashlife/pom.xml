<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>life.aeon</groupId>
    <artifactId>aeon</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>aeon-engine-hashlife</artifactId>
  <description>HashLife, its sibling engines and the kernels that they share.</description>

  <dependencies>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-engine-api</artifactId>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-rules</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-formats</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
