/** What is here only because of a fault in Hive. Each class says when it can go. */
package io.hivezipper.hive.workaround;
