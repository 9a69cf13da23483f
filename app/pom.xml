<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>life.aeon</groupId>
    <artifactId>aeon</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>aeon-app</artifactId>
  <description>The plugin host, the command line and the workbench.</description>

  <properties>
    <archive.formats>dir,tar.gz,zip</archive.formats>
    <archive.folder>${project.build.directory}/aeon-${project.version}/aeon-${project.version}</archive.folder>
    <image.icon>aeon.png</image.icon>
    <image.java>aeon/lib/runtime/bin/java</image.java>
  </properties>

  <dependencies>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-engine-api</artifactId>
    </dependency>
    <!-- Aeon's own JARs come first, so that reading a resource from one opens no library. -->
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-engine-hashlife</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-rules</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-formats</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-recognizers</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-views</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-statistics</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-patterns</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-extras</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-inter</artifactId>
      <version>4.1</version>
    </dependency>
    <dependency>
      <groupId>io.github.andrewauclair</groupId>
      <artifactId>modern-docking-ui</artifactId>
      <version>1.3.1</version>
    </dependency>
    <dependency>
      <groupId>io.github.andrewauclair</groupId>
      <artifactId>modern-docking-api</artifactId>
      <version>1.3.1</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections</artifactId>
    </dependency>
    <dependency>
      <groupId>com.miglayout</groupId>
      <artifactId>miglayout-swing</artifactId>
    </dependency>
    <dependency>
      <groupId>life.aeon</groupId>
      <artifactId>aeon-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>aeon</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>life.aeon.app.Main</mainClass>
              <addClasspath>true</addClasspath>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
            <manifestEntries>
              <!-- Lets the engine load the Vector API, which as a JVM flag would print a warning and start slower. -->
              <Add-Exports>java.base/jdk.internal.module</Add-Exports>
              <!-- FlatLaf draws window decorations through a native library. -->
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <!-- Eclipse Collections is signed. Checking that costs 200 ms at each start and bars its classes from the
             class-data archive, so the product has copies without the signatures. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>unsign</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="unsign">
                  <attribute name="jar" />
                  <sequential>
                    <local name="name" />
                    <basename property="name" file="@{jar}" />
                    <zip destfile="${project.build.directory}/unsigned/${name}">
                      <zipfileset src="@{jar}" excludes="META-INF/*.SF,META-INF/*.RSA,META-INF/MANIFEST.MF" />
                    </zip>
                  </sequential>
                </macrodef>
                <unsign jar="${org.eclipse.collections:eclipse-collections:jar}" />
                <unsign jar="${org.eclipse.collections:eclipse-collections-api:jar}" />
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <configuration>
          <descriptors>
            <descriptor>src/main/assembly/archive.xml</descriptor>
          </descriptors>
          <finalName>aeon-${project.version}</finalName>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <formats>${archive.formats}</formats>
          <tarLongFileMode>posix</tarLongFileMode>
        </configuration>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.7.0</version>
        <configuration>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <systemPropertyVariables>
            <aeon.archive>${project.build.directory}/aeon-${project.version}.tar.gz</aeon.archive>
            <maven.home>${maven.home}</maven.home>
          </systemPropertyVariables>
          <properties>
            <configurationParameters>jqwik.database =</configurationParameters>
          </properties>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- A self-contained application for this system, with its own Java, in target/image. -->
      <id>image</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.panteleyev</groupId>
            <artifactId>jpackage-maven-plugin</artifactId>
            <version>1.8.0</version>
            <configuration>
              <type>APP_IMAGE</type>
              <name>aeon</name>
              <appVersion>${project.version}</appVersion>
              <description>A workbench for Conway's Life and its relatives</description>
              <icon>src/main/jpackage/${image.icon}</icon>
              <input>${archive.folder}/lib</input>
              <mainJar>aeon.jar</mainJar>
              <destination>${project.build.directory}/image</destination>
              <removeDestination>true</removeDestination>
              <!-- All of Java SE, since nobody knows what a plugin will use. -->
              <addModules>java.se,jdk.unsupported,jdk.incubator.vector,jdk.zipfs,jdk.charsets,jdk.accessibility</addModules>
              <!-- Keeps the java command, which makes the class-data archive. -->
              <jLinkOptions>--strip-debug,--no-man-pages,--no-header-files</jLinkOptions>
              <javaOptions>
                <option>-XX:VMOptionsFile=$APPDIR/jvm.options</option>
                <!-- What the manifest grants, which this launcher does not read. -->
                <option>--add-exports=java.base/jdk.internal.module=ALL-UNNAMED</option>
                <option>--enable-native-access=ALL-UNNAMED</option>
              </javaOptions>
              <winConsole>true</winConsole>
            </configuration>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>jpackage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <!-- Archives the JDK classes that Aeon loads. Aeon's own stay out, as they would tie it to one path. -->
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.8.1</version>
            <configuration>
              <executable>${project.build.directory}/image/${image.java}</executable>
              <workingDirectory>${project.build.directory}</workingDirectory>
              <outputFile>${project.build.directory}/image-classes.log</outputFile>
            </configuration>
            <executions>
              <execution>
                <id>list-classes</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>
                    -XX:DumpLoadedClassList=image-classes.list -cp "${archive.folder}/lib/aeon.jar"
                    life.aeon.app.startup.Rehearsal
                  </commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>archive-classes</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>-Xshare:dump -XX:SharedClassListFile=image-classes.list</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>mac</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <image.icon>aeon.icns</image.icon>
        <image.java>aeon.app/Contents/runtime/Contents/Home/bin/java</image.java>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <image.icon>aeon.ico</image.icon>
        <image.java>aeon/runtime/bin/java.exe</image.java>
      </properties>
    </profile>
    <profile>
      <id>launcher</id>
      <properties>
        <archive.formats>dir</archive.formats>
      </properties>
    </profile>
  </profiles>
</project>
