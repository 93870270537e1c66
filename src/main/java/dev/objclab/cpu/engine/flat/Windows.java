package dev.objclab.cpu.engine.flat;

import static java.lang.classfile.Opcode.IAND;
import static java.lang.classfile.Opcode.ISHL;
import static java.lang.classfile.Opcode.IUSHR;
import static java.lang.classfile.Opcode.L2I;
import static java.lang.classfile.Opcode.LAND;
import static java.lang.classfile.Opcode.LOR;
import static java.lang.classfile.Opcode.LSHL;
import static java.lang.classfile.Opcode.LUSHR;
import static java.lang.classfile.Opcode.LXOR;

import dev.objclab.cpu.engine.flat.Value.Op;
import dev.objclab.memory.Memory;
import dev.objclab.memory.Page;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Turns a path's accesses to guest memory into loads and stores of a page's words.
///
/// Accesses at fixed distances from one pointer, such as a function's locals or an object's ivars,
/// share a window: the first of them checks that all are aligned and allowed, and lie in one page.
public final class Windows {
  /// A wider window would too often lie across two pages.
  private static final int WIDEST = 192;

  /// The range that one check covers. It grows until the code is written.
  static final class Window {
    final int alignment;
    boolean writes;

    /// The page, where the address is a constant. The check then only looks at its tag.
    long @Nullable [] page;

    /// The first and the last aligned address, counted from the access that opened the window.
    long first;

    long last;

    private Window(int alignment) {
      this.alignment = alignment;
    }
  }

  public final Path path;

  private final Expressions values;
  private final Memory memory;
  private final boolean shared;
  private final List<Value> open;

  /// Unless `shared`, each address has a window of its own.
  public Windows(Path path, Memory memory, boolean shared) {
    this(path, memory, shared, List.of());
  }

  private Windows(Path path, Memory memory, boolean shared, List<Value> open) {
    this.path = path;
    this.memory = memory;
    this.shared = shared;
    this.open = new ArrayList<>(open);
    values = path.values;
  }

  /// The same windows on a copy of the path, for one side of a branch.
  public Windows branch() {
    return new Windows(new Path(path), memory, shared, open);
  }

  static boolean areOnDifferentPages(Value first, Value second) {
    Value a = first.inputs[0];
    Value b = second.inputs[0];
    return a.isConstant() && b.isConstant() && ((a.bits ^ b.bits) & Page.ADDRESS_MASK) != 0;
  }

  Value read(Value address, int size) {
    Value page = windowOn(address, size);
    Value word = path.loadElement(page, index(page, address));
    return size == Long.BYTES
        ? word
        : values.arithmetic(LAND, values.arithmetic(LUSHR, word, shift(page, address)), mask(size));
  }

  void write(Value address, int size, Value value) {
    Value page = windowOn(address, size);
    page.detail(Window.class).writes = true;
    Value index = index(page, address);
    Value word = value;
    if (size < Long.BYTES) {
      Value shift = shift(page, address);
      Value kept =
          values.arithmetic(LXOR, values.arithmetic(LSHL, mask(size), shift), values.ofLong(-1));
      word =
          values.arithmetic(
              LOR,
              values.arithmetic(LAND, path.loadElement(page, index), kept),
              values.arithmetic(LSHL, values.arithmetic(LAND, value, mask(size)), shift));
    }
    path.storeElement(page, index, word);
  }

  private Value windowOn(Value address, int size) {
    Value found = widen(address, size);
    if (found != null) {
      return found;
    }
    // The word around a constant address is known, and saves shifting by a variable.
    boolean wholeWord = address.isConstant() && address.bits % size == 0;
    var window = new Window(wholeWord ? Long.BYTES : size);
    window.page = wholeWord ? memory.touchedPage(address.bits) : null;
    Value page =
        path.check(
            Op.WINDOW,
            long[].class,
            window,
            wholeWord ? values.ofLong(address.bits & -Long.BYTES) : address,
            values.ofObject(memory));
    open.add(page);
    return page;
  }

  private @Nullable Value widen(Value address, int size) {
    for (Value page : open.reversed()) {
      Window window = page.detail(Window.class);
      Value start = page.inputs[0];
      long distance = distance(page, address);
      if (Expressions.baseOf(start) != Expressions.baseOf(address)
          || size > window.alignment
          || distance % size != 0
          || distance < -Page.SIZE
          || distance > Page.SIZE) {
        continue;
      }
      long first = Math.min(window.first, distance & -window.alignment);
      long last = Math.max(window.last, distance & -window.alignment);
      if (address.isConstant()
          ? ((start.bits ^ address.bits) & Page.ADDRESS_MASK) == 0
          : last - first <= (shared ? WIDEST : 0)) {
        window.first = first;
        window.last = last;
        return page;
      }
    }
    return null;
  }

  private Value index(Value page, Value address) {
    if (page.detail(Window.class).alignment < Long.BYTES) {
      return values.plus(wordOf(address), Page.FIRST_WORD);
    }
    long words = Math.floorDiv(distance(page, address), Long.BYTES);
    return values.plus(wordOf(page.inputs[0]), Page.FIRST_WORD + words);
  }

  private Value wordOf(Value address) {
    Value words =
        values.arithmetic(IUSHR, values.arithmetic(L2I, address), values.ofInt(Page.WORD_SHIFT));
    return values.arithmetic(IAND, words, values.ofInt(Page.WORDS - 1));
  }

  /// Where in its word an address is, in bits. A shift ignores all but the low six.
  private Value shift(Value page, Value address) {
    return page.detail(Window.class).alignment < Long.BYTES
        ? values.arithmetic(ISHL, values.arithmetic(L2I, address), values.ofInt(Page.WORD_SHIFT))
        : values.ofInt((int) distance(page, address) * Byte.SIZE & (Long.SIZE - 1));
  }

  private Value mask(int size) {
    return values.ofLong(-1L >>> (-size * Byte.SIZE));
  }

  private static long distance(Value page, Value address) {
    return Expressions.offsetOf(address) - Expressions.offsetOf(page.inputs[0]);
  }
}
