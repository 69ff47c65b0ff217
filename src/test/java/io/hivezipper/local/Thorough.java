package io.hivezipper.local;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** Too slow for {@code mvn verify}. On Hive 4, bin/test-engines runs it. */
@Tag("thorough")
@Retention(RetentionPolicy.RUNTIME)
public @interface Thorough {}
