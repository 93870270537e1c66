package dev.objclab.process;

import dev.objclab.process.frames.Frame;
import dev.objclab.process.host.Library;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Opens frames. With nobody watching, that is one test of a field.
public final class Calls {
  private final GuestProcess process;
  private @Nullable Watcher watcher;
  private @Nullable Selection selection;

  /// The watcher, if it is of that kind.
  private @Nullable FlatWatcher flat;

  public Calls(GuestProcess process) {
    this.process = process;
  }

  /// `functions` names those that get a frame; null means all.
  public void reportTo(@Nullable Watcher newWatcher, @Nullable Set<String> functions) {
    if (flat == null) {
      selection = functions == null ? null : new Selection(functions);
      watcher = newWatcher;
    } else if (newWatcher != null) {
      throw new IllegalStateException("a flat watcher has all frames to itself");
    }
  }

  /// For a process that has not started.
  public void reportOnlyTo(FlatWatcher only) {
    reportTo(only, null);
    flat = only;
    process.engine().hearReturns(only);
  }

  @Nullable FlatWatcher flatWatcher() {
    return watcher == null ? null : flat;
  }

  /// Does work that a Mac has no part in, and that runs no guest code, without any frames.
  public void unwatched(Runnable work) {
    Watcher current = watcher;
    watcher = null;
    try {
      work.run();
    } finally {
      watcher = current;
    }
  }

  /// Whether only some functions get a frame.
  public boolean isSelective() {
    return selection != null || flat != null;
  }

  /// Whether the function gets a frame with all its values.
  public boolean isWatched(String prototype) {
    if (watcher != null && flat != null) return flat.needsArguments(prototype);
    return wantsValues() && (selection == null || selection.includes(prototype));
  }

  /// Whether every frame is watched. Guards work that is done only to explain a decision.
  public boolean isWatched() {
    if (watcher != null && flat != null) return flat.isExplaining();
    return wantsValues() && selection == null;
  }

  /// The build calls this before the arguments of [#enter] are boxed, and passes null if it is
  /// false.
  public boolean wantsValues() {
    return watcher != null && !process.thread().cpu().isUnframed;
  }

  /// Opens a function's frame, for use in `try`.
  ///
  /// @param prototype a string literal, which the build indexes: `id objc_alloc(Class cls)`
  /// @param arguments a number, boolean or `Word` for each parameter
  public Frame enter(String prototype, Object... arguments) {
    if (watcher != null && flat != null) return flat.open(prototype, arguments, null);
    Watcher current = watcher;
    return current == null || !isWatched(prototype)
        ? Frame.UNWATCHED
        : WatchedFrame.open(process.thread(), current, prototype, arguments, null);
  }

  /// As [#enter], for a [StandingFrame]. Outside flat code it costs an allocation.
  public Frame stand(Library library, String prototype, Object... arguments) {
    GuestThread thread = process.thread();
    var standing = new StandingFrame(thread, library, prototype);
    if (watcher != null && flat != null) {
      return flat.isExplaining() ? flat.open(prototype, arguments, standing) : standing;
    }
    Watcher current = watcher;
    return current != null && isWatched(prototype)
        ? WatchedFrame.open(thread, current, prototype, arguments, standing)
        : standing;
  }
}
