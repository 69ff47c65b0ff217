/** Exact conversion of strings to the types of a history's columns. */
package io.hivezipper.convert;
