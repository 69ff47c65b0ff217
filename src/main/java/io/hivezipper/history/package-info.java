/** The rules for the history of one key: rows in, versions out. */
package io.hivezipper.history;
