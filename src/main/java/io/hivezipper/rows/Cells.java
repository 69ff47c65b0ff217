package io.hivezipper.rows;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The values of one row as bytes, side by side in a reusable buffer.
 *
 * <p>A cell's <em>identity</em> decides what it equals and how it ranks; its <em>value</em> is what
 * is written out. For most types they are the same bytes. They differ where one value has several
 * forms, as a map has, whose entries may come in any order.
 */
public final class Cells {
  private static final byte NULL = 0;
  private static final byte PRESENT = 1;

  // A cell is a marker, then its identity if it has one of its own, then its value.
  private byte[] bytes = new byte[16];

  // Two for each cell: where its value starts, and where it ends.
  private final int[] bounds;
  private int count;
  private int size;

  public Cells(int capacity) {
    bounds = new int[2 * capacity];
  }

  public void addNull() {
    reserve(1);
    bytes[size++] = NULL;
    endCell(size);
  }

  /** Adds a value that is its own identity. */
  public void add(byte[] source, int length) {
    add(source, 0, length);
  }

  /** Adds the value that follows its identity in the first {@code length} bytes of the source. */
  public void add(byte[] source, int identityLength, int length) {
    reserve(1 + length);
    bytes[size] = PRESENT;
    System.arraycopy(source, 0, bytes, size + 1, length);
    int valueStart = size + 1 + identityLength;
    size += 1 + length;
    endCell(valueStart);
  }

  public boolean isNull(int cell) {
    return bytes[start(cell)] == NULL;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int valueOffset(int cell) {
    return bounds[2 * cell];
  }

  public int valueLength(int cell) {
    return end(cell) - valueOffset(cell);
  }

  /** Writes bytes that are the same for two rows only if each of their cells is equal. */
  public void writeIdentities(ByteArrayOutputStream out) {
    for (int cell = 0; cell < count; cell++) {
      int length = identityEnd(cell) - start(cell);
      for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
        out.write(length >>> shift);
      }
      out.write(bytes, start(cell), length);
    }
  }

  public boolean isAllNull() {
    return IntStream.range(0, count).allMatch(this::isNull);
  }

  /** The other must have as many cells. */
  public boolean isSameAs(Cells other) {
    return compare(other, 0, count) == 0;
  }

  public void clear() {
    count = 0;
    size = 0;
  }

  public void addFrom(Cells other, int cell) {
    int from = other.start(cell);
    int length = other.end(cell) - from;
    reserve(length);
    System.arraycopy(other.bytes, from, bytes, size, length);
    int valueStart = size + other.valueOffset(cell) - from;
    size += length;
    endCell(valueStart);
  }

  public void copyFrom(Cells other) {
    clear();
    reserve(other.size);
    System.arraycopy(other.bytes, 0, bytes, 0, other.size);
    System.arraycopy(other.bounds, 0, bounds, 0, 2 * other.count);
    count = other.count;
    size = other.size;
  }

  /** Ranks the identities of a range of cells, NULL lowest. */
  int compare(Cells other, int from, int to) {
    int order = 0;
    for (int cell = from; cell < to && order == 0; cell++) {
      order = compareCell(cell, other, cell);
    }
    return order;
  }

  public int compareCell(int cell, Cells other, int otherCell) {
    return compareBytes(
        start(cell),
        identityEnd(cell),
        other,
        other.start(otherCell),
        other.identityEnd(otherCell));
  }

  /** Ranks a range of cells so that only those that are written out alike are equal. */
  int compareExactly(Cells other, int from, int to) {
    int order = 0;
    for (int cell = from; cell < to && order == 0; cell++) {
      order = compareBytes(start(cell), end(cell), other, other.start(cell), other.end(cell));
    }
    return order;
  }

  /** Roughly the bytes of heap that the buffers take. */
  int footprint() {
    return bytes.length + Integer.BYTES * bounds.length;
  }

  private int compareBytes(int from, int to, Cells other, int otherFrom, int otherTo) {
    int shared = Math.min(to - from, otherTo - otherFrom);
    for (int i = 0; i < shared; i++) {
      if (bytes[from + i] != other.bytes[otherFrom + i]) {
        return (bytes[from + i] & 0xff) - (other.bytes[otherFrom + i] & 0xff);
      }
    }
    return (to - from) - (otherTo - otherFrom);
  }

  private int start(int cell) {
    return cell == 0 ? 0 : end(cell - 1);
  }

  private int identityEnd(int cell) {
    return valueOffset(cell) == start(cell) + 1 ? end(cell) : valueOffset(cell);
  }

  private int end(int cell) {
    return bounds[2 * cell + 1];
  }

  private void endCell(int valueStart) {
    bounds[2 * count] = valueStart;
    bounds[2 * count + 1] = size;
    count++;
  }

  private void reserve(int more) {
    if (size + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(size + more, bytes.length + bytes.length / 2));
    }
  }
}
