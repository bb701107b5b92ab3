<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.shortener</groupId>
    <artifactId>shortener-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>shortener-examples</artifactId>
  <description>Puts the examples through the format, lint and nullness checks. No example inherits from this.</description>

  <properties>
    <module.name>dev.shortener.example</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.shortener</groupId>
      <artifactId>shortener-redis-jedis</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.shortener</groupId>
      <artifactId>shortener-redis-redisson</artifactId>
    </dependency>

    <dependency>
      <groupId>dev.shortener</groupId>
      <artifactId>shortener-visitor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.shortener</groupId>
      <artifactId>shortener-files</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.shortener</groupId>
      <artifactId>shortener-sql</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.shortener</groupId>
      <artifactId>shortener-spring-boot-starter</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/memory/src/main/java</root>
                <root>${project.basedir}/jedis/src/main/java</root>
                <root>${project.basedir}/redisson/src/main/java</root>
                <root>${project.basedir}/sql/src/main/java</root>
                <root>${project.basedir}/visitor/src/main/java</root>
                <root>${project.basedir}/files/src/main/java</root>
                <root>${project.basedir}/spring-boot/src/main/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>*/src/*/java/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
