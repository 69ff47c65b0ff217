/** The functions. Installations name these classes, so they keep their names and their package. */
package io.hivezipper.hive;
