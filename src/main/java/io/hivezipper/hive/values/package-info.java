/** Values of any SQL type, as bytes and back. */
package io.hivezipper.hive.values;
