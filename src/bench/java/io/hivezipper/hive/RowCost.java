package io.hivezipper.hive;

import io.hivezipper.spec.Operation;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The time and the allocation for one input row, from Hive's objects in to Hive's objects out. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 1)
public class RowCost {
  private final DateShift dateShift = new DateShift();
  private final DeferredObject[] dateAndDays = {
    new DeferredJavaObject(new Text("20240301")), new DeferredJavaObject(new IntWritable(-1))
  };
  private Reducer merge;
  private Reducer diff;
  private Reducer check;
  private Reducer repair;
  private long key;

  @Setup
  public void initialise(Blackhole sink) throws HiveException {
    merge = new Reducer(Operation.MERGE, "", sink::consume);
    diff = new Reducer(Operation.DIFF, "", sink::consume);
    check = new Reducer(Operation.CHECK, "", sink::consume);
    repair = new Reducer(Operation.REPAIR, "", sink::consume);
    dateShift.initialize(
        new ObjectInspector[] {
          PrimitiveObjectInspectorFactory.writableStringObjectInspector,
          PrimitiveObjectInspectorFactory.writableIntObjectInspector
        });
  }

  @Benchmark
  @OperationsPerInvocation(4)
  public void mergeOneChange() {
    merge.addStored(++key, 3);
    merge.addChange(key, 3, 0);
  }

  @Benchmark
  @OperationsPerInvocation(365)
  public void mergeAYearOfChanges() {
    key++;
    for (int day = 0; day < 365; day++) {
      merge.addChange(key, day * 101 % 365, 0);
    }
  }

  @Benchmark
  @OperationsPerInvocation(4)
  public void diff() {
    diff.addStored(++key, 3);
    diff.addChange(key, 3, 0);
  }

  @Benchmark
  @OperationsPerInvocation(4)
  public void check() {
    check.addStored(++key, 4);
  }

  @Benchmark
  @OperationsPerInvocation(4)
  public void repair() {
    repair.addStored(++key, 4);
  }

  @Benchmark
  public Object dateShift() throws HiveException {
    return dateShift.evaluate(dateAndDays);
  }
}
