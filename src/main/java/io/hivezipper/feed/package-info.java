/** The JSON messages of Canal, Maxwell and Debezium, as typed changes. */
package io.hivezipper.feed;
