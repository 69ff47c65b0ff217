/** One task's way through its keys, and the guards that need to see more than one. */
package io.hivezipper.task;
