<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>recess</groupId>
  <artifactId>recess</artifactId>
  <version>1.2.0</version>
  <name>Recess Arcade</name>
  <description>Keyboard games for school computers</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <javafx.version>21.0.12</javafx.version>
    <ikonli.version>12.4.0</ikonli.version>
    <jackson.version>2.20.0</jackson.version>
    <obj.version>0.4.0</obj.version>
    <pdfbox.version>3.0.8</pdfbox.version>
    <!-- The newest Error Prone and formatter that still run on JDK 17. -->
    <errorprone.version>2.42.0</errorprone.version>
    <formatter.version>1.28.0</formatter.version>
    <nullaway.version>0.14.4</nullaway.version>
    <errorprone.flags>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode</errorprone.flags>
    <packaging.phase>none</packaging.phase>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-fxml</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-media</artifactId>
      <version>${javafx.version}</version>
    </dependency>
    <dependency>
      <groupId>org.controlsfx</groupId>
      <artifactId>controlsfx</artifactId>
      <version>11.2.2</version>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-javafx</artifactId>
      <version>${ikonli.version}</version>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-feather-pack</artifactId>
      <version>${ikonli.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.jr</groupId>
      <artifactId>jackson-jr-objects</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-toml</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>3.7.0</version>
    </dependency>
    <dependency>
      <groupId>com.github.albfernandez</groupId>
      <artifactId>juniversalchardet</artifactId>
      <version>2.5.2</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel-reader</artifactId>
      <version>0.20.2</version>
    </dependency>
    <dependency>
      <!-- fastexcel's own unpacker, so that the size which is checked is the size that is read. -->
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>de.javagl</groupId>
      <artifactId>obj</artifactId>
      <version>${obj.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
      <version>${pdfbox.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <version>4.0.18</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- A window system in memory, so that screen tests need no display. Newer ones need JDK 21. -->
      <groupId>org.testfx</groupId>
      <artifactId>openjfx-monocle</artifactId>
      <version>17.0.10</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.13.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>recess/version.properties</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>recess/version.properties</include>
        </includes>
      </resource>
      <resource>
        <directory>fxml</directory>
        <targetPath>fxml</targetPath>
      </resource>
      <resource>
        <directory>css</directory>
        <targetPath>css</targetPath>
      </resource>
      <resource>
        <directory>media</directory>
        <targetPath>media</targetPath>
      </resource>
    </resources>

    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <!-- Two weights of Inter and their licence, without the Swing theme that they come with. -->
            <id>unpack-typeface</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.formdev</groupId>
                  <artifactId>flatlaf-fonts-inter</artifactId>
                  <version>4.1</version>
                  <overWrite>true</overWrite>
                  <includes>**/Inter-Regular.otf,**/Inter-Bold.otf,**/inter/LICENSE*</includes>
                  <outputDirectory>${project.build.outputDirectory}/fonts</outputDirectory>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
        <configuration>
          <!-- For a module with a main class, jlink works out ahead which modules a start needs. -->
          <archive>
            <manifest>
              <mainClass>recess.Main</mainClass>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- module-info.java stands at the top level, so the base folder is a source root too. -->
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
                <root>${project.basedir}</root>
              </compileSourceRoots>
              <includes>
                <include>module-info.java</include>
                <include>recess/**/*.java</include>
              </includes>
              <compilerArgs combine.children="append">
                <!-- Otherwise each + on strings generates code the first time that it runs. -->
                <arg>-XDstringConcat=inline</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <!-- The programs that make media/ are checked with the tests, and never shipped. -->
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/src/tools/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <!-- Screen tests mostly wait for keys and frames, so two at once take half the time. -->
          <forkCount>2</forkCount>
          <forkedProcessTimeoutInSeconds>3000</forkedProcessTimeoutInSeconds>
          <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
          <environmentVariables>
            <!-- With no locale, Java cannot name a file with an accent. The launcher sets it too. -->
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <systemPropertyVariables>
            <testfx.robot>glass</testfx.robot>
            <testfx.headless>true</testfx.headless>
            <glass.platform>Monocle</glass.platform>
            <monocle.platform>Headless</monocle.platform>
            <headless.geometry>1920x1080-32</headless.geometry>
            <prism.order>sw</prism.order>
            <java.awt.headless>true</java.awt.headless>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-maven-plugin</artifactId>
        <version>0.0.8</version>
        <configuration>
          <mainClass>recess/recess.Main</mainClass>
          <options>
            <option>-XX:+UseSerialGC</option>
            <option>-XX:MaxNewSize=16m</option>
          </options>
        </configuration>
      </plugin>
      <plugin>
        <!-- Runs a program of src/tools: mvn test-compile exec:java -Dexec.mainClass=... -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <classpathScope>test</classpathScope>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.10.4</version>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
            </includes>
            <googleJavaFormat>
              <version>${formatter.version}</version>
            </googleJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- JDK 25 needs a formatter that no longer runs on JDK 17. Both format this code alike. -->
      <id>newer-jdk</id>
      <activation>
        <jdk>[25,)</jdk>
      </activation>
      <properties>
        <formatter.version>1.30.0</formatter.version>
      </properties>
    </profile>

    <profile>
      <!-- Error Prone on all code and NullAway on the source. -Dquick leaves them out. -->
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <showWarnings>true</showWarnings>
              <compilerArgs>
                <arg>-Xlint:rawtypes,unchecked,deprecation</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorprone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=recess -XepOpt:NullAway:ExcludedFieldAnnotations=javafx.fxml.FXML,picocli.CommandLine.Spec,picocli.CommandLine.Mixin</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=recess</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- A self-contained program in target/image, with a Java runtime of its own. -->
      <id>image</id>
      <properties>
        <packaging.phase>package</packaging.phase>
        <packaging.program>MakeImage</packaging.program>
      </properties>
    </profile>

    <profile>
      <!-- The image, and this system's installers in target/installer. -->
      <id>installer</id>
      <properties>
        <packaging.phase>package</packaging.phase>
        <packaging.program>MakeInstallers</packaging.program>
      </properties>
    </profile>

    <profile>
      <!-- The steps that those two share. One profile cannot switch on another, so they set the phase. -->
      <id>packaging</id>
      <activation>
        <file>
          <exists>packaging</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <version>3.5.0</version>
            <executions>
              <execution>
                <!-- jpackage refuses to write over an earlier image. -->
                <id>remove-old-image</id>
                <phase>${packaging.phase}</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>${project.build.directory}/image</directory>
                    </fileset>
                    <fileset>
                      <directory>${project.build.directory}/installer</directory>
                    </fileset>
                    <fileset>
                      <directory>${project.build.directory}/packaging</directory>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>gather-libraries</id>
                <phase>${packaging.phase}</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${project.build.directory}/packaging/libraries</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <!-- jlink refuses automatic modules, so the gathered OBJ and PDF libraries get descriptors. -->
            <groupId>org.moditect</groupId>
            <artifactId>moditect-maven-plugin</artifactId>
            <version>1.3.0.Final</version>
            <executions>
              <execution>
                <id>describe-libraries</id>
                <phase>${packaging.phase}</phase>
                <goals>
                  <goal>add-module-info</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/packaging/libraries</outputDirectory>
                  <overwriteExistingFiles>true</overwriteExistingFiles>
                  <modules>
                    <module>
                      <artifact>
                        <groupId>de.javagl</groupId>
                        <artifactId>obj</artifactId>
                        <version>${obj.version}</version>
                      </artifact>
                      <!-- The name that it has as an automatic module in every other build. -->
                      <moduleInfoSource>module obj { requires java.logging; exports de.javagl.obj; }</moduleInfoSource>
                    </module>
                    <module>
                      <artifact>
                        <groupId>org.apache.pdfbox</groupId>
                        <artifactId>pdfbox-io</artifactId>
                        <version>${pdfbox.version}</version>
                      </artifact>
                      <moduleInfoSource>
                        module org.apache.pdfbox.io {
                          requires jdk.unsupported;
                          requires org.apache.commons.logging;
                          exports org.apache.pdfbox.io;
                        }
                      </moduleInfoSource>
                    </module>
                    <module>
                      <artifact>
                        <groupId>org.apache.pdfbox</groupId>
                        <artifactId>fontbox</artifactId>
                        <version>${pdfbox.version}</version>
                      </artifact>
                      <moduleInfoSource>
                        module org.apache.fontbox {
                          requires java.desktop;
                          requires org.apache.commons.logging;
                          requires org.apache.pdfbox.io;
                          exports org.apache.fontbox;
                          exports org.apache.fontbox.afm;
                          exports org.apache.fontbox.cff;
                          exports org.apache.fontbox.cmap;
                          exports org.apache.fontbox.encoding;
                          exports org.apache.fontbox.pfb;
                          exports org.apache.fontbox.ttf;
                          exports org.apache.fontbox.ttf.gsub;
                          exports org.apache.fontbox.ttf.model;
                          exports org.apache.fontbox.type1;
                          exports org.apache.fontbox.util;
                          exports org.apache.fontbox.util.autodetect;
                        }
                      </moduleInfoSource>
                    </module>
                    <module>
                      <artifact>
                        <groupId>org.apache.pdfbox</groupId>
                        <artifactId>pdfbox</artifactId>
                        <version>${pdfbox.version}</version>
                      </artifact>
                      <moduleInfoSource>
                        module org.apache.pdfbox {
                          requires java.desktop;
                          requires org.apache.commons.logging;
                          requires org.apache.fontbox;
                          requires org.apache.pdfbox.io;
                          exports org.apache.pdfbox;
                          exports org.apache.pdfbox.pdmodel;
                          exports org.apache.pdfbox.pdmodel.common;
                          exports org.apache.pdfbox.pdmodel.graphics.image;
                          exports org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline;
                          exports org.apache.pdfbox.util;
                        }
                      </moduleInfoSource>
                    </module>
                  </modules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>make-image</id>
                <phase>${packaging.phase}</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <arguments>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>recess.tools.packaging.${packaging.program}</argument>
                    <argument>${project.build.directory}</argument>
                    <argument>${project.build.directory}/${project.build.finalName}.jar</argument>
                    <argument>${project.version}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
