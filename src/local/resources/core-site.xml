<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property>
    <name>fs.file.impl</name>
    <value>io.hivezipper.local.QuickFileSystem</value>
  </property>
  <property>
    <name>fs.AbstractFileSystem.file.impl</name>
    <value>io.hivezipper.local.QuickFileSystem$ForFileContext</value>
  </property>
</configuration>
