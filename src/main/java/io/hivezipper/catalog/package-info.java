/** Reads the catalogue of the session that compiles a statement, on Hive and on Spark. */
package io.hivezipper.catalog;
