<?xml version="1.0" encoding="UTF-8"?>
<!-- The class paths of Spark SQL. Nothing is built from this file. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.hivezipper</groupId>
  <artifactId>spark-class-path</artifactId>
  <version>0</version>

  <properties>
    <scala.version>2.13</scala.version>
    <iceberg.version>1.12.0</iceberg.version>
    <!-- Earlier releases, which Spark 3.5 and 4.1 ship, do not start on Java 25. -->
    <hadoop.version>3.5.0</hadoop.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-api</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client-runtime</artifactId>
      <version>${hadoop.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-hive_${scala.version}</artifactId>
      <version>${spark.version}</version>
    </dependency>
    <!-- Spark's logger needs 2.x, and its Hive would bring 1.7. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <version>2.0.17</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>spark3</id>
      <properties>
        <spark.version>3.5.10</spark.version>
        <scala.version>2.12</scala.version>
      </properties>
      <dependencies>
        <!-- Spark 3.5 ships this release, and Maven would pick Avro's older one. -->
        <dependency>
          <groupId>com.fasterxml.jackson.core</groupId>
          <artifactId>jackson-core</artifactId>
          <version>2.15.2</version>
        </dependency>
        <dependency>
          <groupId>org.apache.iceberg</groupId>
          <artifactId>iceberg-spark-runtime-3.5_2.12</artifactId>
          <version>${iceberg.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>spark4.1</id>
      <properties>
        <spark.version>4.1.4</spark.version>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.apache.iceberg</groupId>
          <artifactId>iceberg-spark-runtime-4.1_2.13</artifactId>
          <version>${iceberg.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>spark4</id>
      <properties>
        <spark.version>4.3.0</spark.version>
      </properties>
    </profile>
  </profiles>
</project>
