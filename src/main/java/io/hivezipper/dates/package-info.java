/** Dates as engines hold them (text, numbers, days, instants), turned into ticks and back. */
package io.hivezipper.dates;
