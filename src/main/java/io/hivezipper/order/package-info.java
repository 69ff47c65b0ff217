/** The order in which a key's changes count: by their rank, or by their place in a feed. */
package io.hivezipper.order;
