<?xml version="1.0" encoding="UTF-8"?>
<!-- Embedded Hive. Nothing here changes how a query is planned. -->
<configuration>
  <!-- Where things are kept. EngineName sets the zipper.* system properties. -->
  <property>
    <name>javax.jdo.option.ConnectionURL</name>
    <value>${zipper.metastore}</value>
  </property>
  <property>
    <name>hive.metastore.warehouse.dir</name>
    <value>${zipper.tables}</value>
  </property>
  <property>
    <name>hive.exec.scratchdir</name>
    <value>${zipper.scratch}/exec</value>
  </property>
  <property>
    <name>hive.exec.local.scratchdir</name>
    <value>${zipper.scratch}/local</value>
  </property>
  <property>
    <name>hive.downloaded.resources.dir</name>
    <value>${zipper.scratch}/resources</value>
  </property>
  <property>
    <name>hive.user.install.directory</name>
    <value>${zipper.scratch}/user</value>
  </property>
  <property>
    <name>tez.local.cache.root.folder</name>
    <value>${zipper.scratch}</value>
  </property>
  <property>
    <name>hadoop.tmp.dir</name>
    <value>${zipper.scratch}/hadoop</value>
  </property>

  <!-- Everything runs in this JVM, and nothing listens on the network. -->
  <property>
    <name>hive.execution.engine</name>
    <value>tez</value>
  </property>
  <property>
    <name>tez.local.mode</name>
    <value>true</value>
  </property>
  <property>
    <name>tez.local.mode.without.network</name>
    <value>true</value>
  </property>
  <property>
    <name>tez.runtime.optimize.local.fetch</name>
    <value>true</value>
  </property>
  <property>
    <name>tez.ignore.lib.uris</name>
    <value>true</value>
  </property>
  <property>
    <name>hive.server2.enable.doAs</name>
    <value>false</value>
  </property>
  <property>
    <name>hive.server2.logging.operation.enabled</name>
    <value>false</value>
  </property>
  <property>
    <name>hive.query.results.cache.enabled</name>
    <value>false</value>
  </property>

  <!-- Tez's own default. Without a tez-site.xml it inherits MapReduce's 120, which a few joins exceed. -->
  <property>
    <name>tez.counters.max</name>
    <value>1200</value>
  </property>

  <!-- Bad data fails the same way each time. -->
  <property>
    <name>tez.am.task.max.failed.attempts</name>
    <value>1</value>
  </property>

  <!-- Transactional tables, for those that ask to be. -->
  <property>
    <name>hive.support.concurrency</name>
    <value>true</value>
  </property>
  <property>
    <name>hive.txn.manager</name>
    <value>org.apache.hadoop.hive.ql.lockmgr.DbTxnManager</value>
  </property>

  <!-- Headers say userid rather than dim_user.userid. -->
  <property>
    <name>hive.resultset.use.unique.column.names</name>
    <value>false</value>
  </property>

  <!-- Waits and buffers that suit a cluster would take most of a small statement's time. -->
  <property>
    <name>tez.task.am.heartbeat.interval-ms.max</name>
    <value>5</value>
  </property>
  <property>
    <name>hive.exec.counters.pull.interval</name>
    <value>10</value>
  </property>
  <property>
    <name>tez.runtime.pipelined.sorter.lazy-allocate.memory</name>
    <value>true</value>
  </property>
</configuration>
