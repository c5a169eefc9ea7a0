/* This is added to the end of a traced copy, so it imports nothing. probe.c has the records' format. */
final class MazestepProbe {
  private static final int CALL = 1, RETURN = 2, PUSH = 3, TAKE = 4;
  private static final int LONGEST = 32, LARGEST_VALUE = 8, WRITTEN_AT_ONCE = 20000;
  private static final int[] NOTHING = {};
  private static final long MOST = Long.parseLong(System.getenv("MAZESTEP_RECORDS"));
  private static final java.nio.ByteBuffer BYTES =
      java.nio.ByteBuffer.allocate(1 << 16).order(java.nio.ByteOrder.nativeOrder());
  private static java.io.OutputStream file;
  private static long written;
  private static boolean isDropping;

  private MazestepProbe() {}

  /** Returns the frame, which holds the line at which the call will return. */
  static int[] call(int channel, int line, int lastLine, Object[] values) {
    record(CALL, channel, line, values);
    return new int[] {lastLine};
  }

  static void back(int channel, int[] frame) {
    record(RETURN, channel, frame[0], new Object[0]);
  }

  /** The entry that is removed next is not looked at. */
  static <Store> Store dropping(Store queue) {
    isDropping = true;
    return queue;
  }

  /** Returns the whole numbers in a value, unless it is as large as a maze. */
  private static int[] words(Object value, int depth) {
    if (value instanceof Number) return new int[] {((Number) value).intValue()};
    if (value instanceof Character) return new int[] {(Character) value};
    if (value instanceof Boolean) return new int[] {(Boolean) value ? 1 : 0};
    Object[] parts = value == null || depth > 1 ? null : parts(value);
    int[] all = NOTHING;
    for (int at = 0; parts != null && at < parts.length; at++) {
      // A link to the entry before has no words, even where it is null, so every entry has as many.
      boolean isLink = parts[at] != null && parts[at].getClass() == value.getClass();
      int[] more = isLink ? NOTHING : words(parts[at], depth + 1);
      all = java.util.Arrays.copyOf(all, all.length + more.length);
      System.arraycopy(more, 0, all, all.length - more.length, more.length);
    }
    return all.length <= LARGEST_VALUE ? all : NOTHING;
  }

  private static Object[] parts(Object value) {
    java.util.List<Object> parts = new java.util.ArrayList<>();
    if (value instanceof int[] || value instanceof Integer[] || value instanceof long[]) {
      int length = java.lang.reflect.Array.getLength(value);
      for (int at = 0; at < length && at <= LARGEST_VALUE; at++) parts.add(java.lang.reflect.Array.get(value, at));
    } else if (!(value instanceof String)) {
      for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
        if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
        try {
          field.setAccessible(true);
          parts.add(field.get(value));
        } catch (IllegalAccessException | RuntimeException closed) {
          return new Object[0];
        }
      }
    }
    return parts.toArray();
  }

  private static void record(int kind, int channel, int line, Object[] values) {
    int head = BYTES.position(), length = 0;
    BYTES.putInt(0).putInt(line);
    for (Object value : values) {
      int[] words = words(value, 0);
      if (length + 1 + words.length > LONGEST) continue;
      length += 1 + words.length;
      BYTES.putInt(words.length);
      for (int word : words) BYTES.putInt(word);
    }
    BYTES.putInt(head, kind | length << 4 | channel << 12);
    // A crash must not take the last steps with it.
    if (++written < WRITTEN_AT_ONCE || written % 64 == 0 || written == MOST) flush();
    if (written == MOST) Runtime.getRuntime().halt(0);
  }

  private static void flush() {
    try {
      if (file == null) {
        file = new java.io.FileOutputStream(System.getenv("MAZESTEP_TRACE"));
        Runtime.getRuntime().addShutdownHook(new Thread(MazestepProbe::flush));
      }
      file.write(BYTES.array(), 0, BYTES.position());
      BYTES.clear();
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  /** An entry is taken when the program first looks at it. One that is removed unseen is only cleared away. */
  private static final class Watcher {
    private final int channel;
    private boolean isSeen;

    Watcher(int channel) {
      this.channel = channel;
    }

    <T> T joins(T entry) {
      return report(PUSH, entry);
    }

    <T> T seen(T entry) {
      if (!isSeen) report(TAKE, entry);
      isSeen = entry != null;
      return entry;
    }

    <T> T leaves(T entry) {
      if (!isDropping) seen(entry);
      isSeen = isDropping = false;
      return entry;
    }

    private <T> T report(int kind, T entry) {
      if (entry == null) return null;
      int line = 0;
      for (StackTraceElement caller : new Throwable().getStackTrace()) {
        String name = caller.getClassName();
        if (line == 0 && !name.contains("MazestepProbe") && !name.startsWith("java.")) line = caller.getLineNumber();
      }
      record(kind, channel | entry.getClass().getName().hashCode() & 0xff, line, new Object[] {entry});
      return entry;
    }
  }

  // The methods that are not overridden go through those that are.

  @SuppressWarnings("serial")
  static class LinkedList<T> extends java.util.LinkedList<T> {
    private final Watcher watcher = new Watcher(0x4000);
    LinkedList() {}
    LinkedList(java.util.Collection<? extends T> entries) { entries.forEach(this::add); }
    @Override public boolean add(T entry) { return super.add(watcher.joins(entry)); }
    @Override public void addLast(T entry) { super.addLast(watcher.joins(entry)); }
    @Override public void addFirst(T entry) { super.addFirst(watcher.joins(entry)); }
    @Override public T peek() { return watcher.seen(super.peek()); }
    @Override public T peekFirst() { return peek(); }
    @Override public T getFirst() { return watcher.seen(super.getFirst()); }
    @Override public T get(int index) { return index == 0 ? getFirst() : super.get(index); }
    @Override public T poll() { return watcher.leaves(super.poll()); }
    @Override public T pollFirst() { return poll(); }
    @Override public T removeFirst() { return watcher.leaves(super.removeFirst()); }
    @Override public T remove(int index) { return index == 0 ? removeFirst() : super.remove(index); }
    @Override public void clear() { watcher.leaves(null); super.clear(); }
  }

  @SuppressWarnings("serial")
  static class ArrayDeque<T> extends java.util.ArrayDeque<T> {
    private final Watcher watcher = new Watcher(0x4000);
    ArrayDeque() {}
    ArrayDeque(int room) { super(room); }
    ArrayDeque(java.util.Collection<? extends T> entries) { entries.forEach(this::add); }
    @Override public void addLast(T entry) { super.addLast(watcher.joins(entry)); }
    @Override public void addFirst(T entry) { super.addFirst(watcher.joins(entry)); }
    @Override public T peekFirst() { return watcher.seen(super.peekFirst()); }
    @Override public T getFirst() { return watcher.seen(super.getFirst()); }
    @Override public T pollFirst() { return watcher.leaves(super.pollFirst()); }
    @Override public void clear() { watcher.leaves(null); super.clear(); }
  }

  @SuppressWarnings("serial")
  static class PriorityQueue<T> extends java.util.PriorityQueue<T> {
    private final Watcher watcher = new Watcher(0x4100);
    PriorityQueue() {}
    PriorityQueue(int room) { super(room); }
    PriorityQueue(java.util.Comparator<? super T> order) { super(order); }
    PriorityQueue(int room, java.util.Comparator<? super T> order) { super(room, order); }
    PriorityQueue(java.util.Collection<? extends T> entries) { entries.forEach(this::add); }
    @Override public boolean offer(T entry) { return super.offer(watcher.joins(entry)); }
    @Override public T peek() { return watcher.seen(super.peek()); }
    @Override public T poll() { return watcher.leaves(super.poll()); }
    @Override public void clear() { watcher.leaves(null); super.clear(); }
  }
}
