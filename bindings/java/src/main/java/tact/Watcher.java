package tact;

/** Hears of a native call's progress, which may be null, and of an interrupt. */
record Watcher(Progress progress) {
  /** Called through JNI. An exception cancels the call, and is then thrown from it. */
  boolean cancels(long done, long total) {
    if (progress != null) {
      progress.update(done, total);
    }
    return Thread.currentThread().isInterrupted();
  }
}
