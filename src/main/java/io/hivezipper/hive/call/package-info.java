/** One call of a table function: its arguments on their way in, and its rows on their way out. */
package io.hivezipper.hive.call;
