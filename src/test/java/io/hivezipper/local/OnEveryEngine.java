package io.hivezipper.local;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** bin/test-engines also runs this on Hive 2 and 3, and on Spark. */
@OnEveryHive
@Tag("spark")
@Retention(RetentionPolicy.RUNTIME)
public @interface OnEveryEngine {}
