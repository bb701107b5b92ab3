<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.shortener</groupId>
    <artifactId>shortener-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>shortener-redis-common</artifactId>
  <description>The keys, scripts and port logic that the three Redis adapters share.</description>

  <properties>
    <module.name>dev.shortener.redis</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.shortener</groupId>
      <artifactId>shortener-core</artifactId>
    </dependency>
    <!-- For SilenceGuard, which only the adapters whose clients bring Netty load. -->
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-transport</artifactId>
      <version>${netty.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
