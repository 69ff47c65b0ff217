/** What the catalogue says of a table, and a declaration bound to that. */
package io.hivezipper.table;
