package io.hivezipper.local;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;

/** A local MapReduce job tells Hive only that it failed, and tells the log why. This listens. */
final class LocalJobFailures extends AbstractAppender {
  private final AtomicReference<Throwable> first = new AtomicReference<>();

  LocalJobFailures() {
    super("failures", null, null, true, Property.EMPTY_ARRAY);
    start();
    ((Logger) LogManager.getLogger("org.apache.hadoop.mapred.LocalJobRunner")).addAppender(this);
  }

  @Override
  public void append(LogEvent event) {
    first.compareAndSet(null, event.getThrown());
  }

  /** The first failure since the last call. */
  Optional<Throwable> take() {
    return Optional.ofNullable(first.getAndSet(null));
  }
}
