/** What the statement and the task's plan say of a call: how its rows come, and where they go. */
package io.hivezipper.hive.plan;
