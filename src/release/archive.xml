<?xml version="1.0" encoding="UTF-8"?>
<!-- What an admin downloads. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>release</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}</directory>
      <outputDirectory/>
      <includes>
        <include>${project.build.finalName}.jar</include>
        <include>${project.build.finalName}.jar.sha256</include>
      </includes>
      <fileMode>644</fileMode>
    </fileSet>
    <fileSet>
      <includes>
        <include>*.md</include>
        <include>docs/**</include>
        <include>sql/**</include>
      </includes>
      <fileMode>644</fileMode>
      <directoryMode>755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
