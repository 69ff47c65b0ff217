/**
 * A naive second implementation of the SQL contract, and properties that hold the core to it.
 *
 * <p>The model shares no code with the core and prefers plainness to speed. {@link
 * io.hivezipper.model.Model} is its way in, and {@link io.hivezipper.model.Calls} generates input.
 */
package io.hivezipper.model;
