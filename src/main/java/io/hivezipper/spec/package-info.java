/** The spec string, turned into an immutable description of columns and options. */
package io.hivezipper.spec;
