/** Dates in each SQL type and on each release of Hive. */
package io.hivezipper.hive.dates;
