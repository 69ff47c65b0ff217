/** The rows that each function gives for a key. */
package io.hivezipper.output;
