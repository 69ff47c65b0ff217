/** The engine's rows, copied as bytes into buffers that are used again for each key. */
package io.hivezipper.rows;
