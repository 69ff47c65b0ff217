package io.hivezipper.local;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** bin/test-engines also runs this on Hive 2 and 3. */
@Tag("hive")
@Retention(RetentionPolicy.RUNTIME)
public @interface OnEveryHive {}
