package dev.objclab.process;

import static dev.objclab.cpu.engine.flat.Guess.steady;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.engine.HostCode;
import dev.objclab.failure.GuestFault;
import dev.objclab.process.host.ExportIndex;
import dev.objclab.process.host.HostCall;
import dev.objclab.process.host.HostFunction;
import dev.objclab.process.host.HostSymbol;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.SharedCache;
import dev.objclab.process.host.Trampoline;
import dev.objclab.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Gives the system libraries' functions and variables their addresses in one process.
///
/// An address costs nothing: the Java class behind it is loaded when the guest first calls it.
public final class Exports {
  /// Finds symbols that the index does not list one by one, such as classes.
  public interface Resolver {
    /// The address, or 0.
    long resolve(String name);
  }

  private record Defined(Symbol symbol, HostEntry entry) {}

  private record Bound(Trampoline trampoline, int slot) implements HostEntry.Body {
    @Override
    public boolean call(GuestProcess process, Cpu cpu) {
      return trampoline.call(slot, process, cpu);
    }
  }

  private record Made(HostFunction function) implements HostEntry.Body {
    @Override
    public boolean call(GuestProcess process, Cpu cpu) {
      var call = new HostCall(process, cpu);
      function.call(call);
      return call.jumped();
    }
  }

  private static final int FUNCTION_SPACING = 16;
  private static final int DEFINED_SPACING = 4;
  private static final long FIRST_INDEXED = 0x1000;
  private static final long FIRST_DEFINED = 1 << 20;

  private static final long FIRST_INTERNAL = 3 << 20;

  private final GuestProcess process;
  private final SharedCache cache;
  private final ExportIndex index = ExportIndex.get();
  private final Map<String, Long> known = new HashMap<>();
  private Literals<Long> recent = new Literals<>();
  private final Map<String, Long> machineCode = new HashMap<>();
  private final Map<String, Trampoline> trampolines = new HashMap<>();
  private final Map<Long, Defined> defined = new HashMap<>();
  private final int[] definedCount = new int[Library.values().length];
  private final List<Resolver> resolvers = new ArrayList<>();

  public Exports(GuestProcess process, SharedCache cache) {
    this.process = process;
    this.cache = cache;
  }

  public void addResolver(Resolver resolver) {
    resolvers.add(resolver);
  }

  /// Makes a name stand for an address, in place of any export of that name.
  public void supply(String name, long address) {
    known.put(name, address);
    recent = new Literals<>();
  }

  /// Puts instructions in the place of a Java function, before anything has asked for its address.
  public void useMachineCode(String name, long address) {
    machineCode.put(name, address);
  }

  /// Where the instructions are that stand in for a Java function, or 0.
  public long machineCodeOf(String name) {
    return machineCode.getOrDefault(name, 0L);
  }

  /// The address of a symbol, named without Mach-O's underscore, or 0.
  public long find(String name) {
    Long supplied = known.get(name);
    if (supplied != null) {
      return supplied;
    }
    HostSymbol symbol = index.find(name, process.target());
    if (symbol != null) {
      return addressOf(symbol);
    }
    for (Resolver resolver : resolvers) {
      long address = resolver.resolve(name);
      if (address != 0) {
        return address;
      }
    }
    return 0;
  }

  /// The address of a variable that something has asked for already, or 0. This makes nothing.
  public long peek(String name) {
    return known.getOrDefault(name, 0L);
  }

  /// The address of a symbol that has to exist.
  public long addressOf(String name) {
    Long remembered = steady(recent).get(name);
    if (remembered != null) {
      return remembered;
    }
    long address = find(name);
    if (address == 0) {
      throw GuestFault.unimplemented(name);
    }
    return recent.put(name, address);
  }

  public long addressOf(HostSymbol symbol) {
    if (!machineCode.isEmpty() && machineCodeOf(symbol.name()) != 0) {
      return machineCodeOf(symbol.name());
    }
    if (symbol.kind() != HostSymbol.Kind.DATA) {
      return cache.textOf(symbol.library())
          + FIRST_INDEXED
          + (long) symbol.ordinal() * FUNCTION_SPACING;
    }
    Long address = known.get(symbol.name());
    if (address == null) {
      address = trampoline(symbol).data(symbol.slot(), symbol.name());
      known.put(symbol.name(), address);
    }
    return address;
  }

  /// Gives an address to a function that is made at run time.
  public long define(Library library, String name, HostFunction function) {
    long offset = FIRST_DEFINED + (long) definedCount[library.ordinal()] * DEFINED_SPACING;
    if (offset >= FIRST_INTERNAL) {
      throw new GuestFault(GuestFault.Kind.LIMIT, Message.of("crash.tooManyFunctions"));
    }
    definedCount[library.ordinal()]++;
    long address = cache.textOf(library) + offset;
    var entry = new HostEntry(process, name, new Made(function), "void " + name + "()", "V");
    defined.put(address, new Defined(new Symbol(library.imageName(), name, address), entry));
    return address;
  }

  /// Lets machine code call a function that is not exported, and that opens its own frame.
  public long defineInternal(Library library, String name, HostFunction function) {
    long address = internalAddress(library, name);
    var entry = new HostEntry(process, name, new Made(function), null, "V");
    defined.put(address, new Defined(new Symbol(library.imageName(), name, address), entry));
    return address;
  }

  /// An address for a function that is not exported. It follows from the name, so it does not
  /// depend on who has asked for what before.
  long internalAddress(Library library, String name) {
    long slots = (SharedCache.TEXT_SIZE - FIRST_INTERNAL) / FUNCTION_SPACING;
    return cache.textOf(library)
        + FIRST_INTERNAL
        + Math.floorMod(name.hashCode(), slots) * FUNCTION_SPACING;
  }

  /// The exported function that starts at an address.
  public @Nullable HostSymbol functionAt(long address) {
    Library library = cache.libraryAt(address);
    if (library == null || address % FUNCTION_SPACING != 0) {
      return null;
    }
    long ordinal = (address - cache.textOf(library) - FIRST_INDEXED) / FUNCTION_SPACING;
    HostSymbol symbol = index.at(library, ordinal);
    return symbol != null && symbol.kind() != HostSymbol.Kind.DATA ? symbol : null;
  }

  /// The Java function, exported or defined, that starts at an address.
  public @Nullable Symbol symbolAt(long address) {
    HostSymbol symbol = functionAt(address);
    if (symbol != null) {
      return new Symbol(symbol.library().imageName(), symbol.name(), address);
    }
    Defined function = defined.get(address);
    return function == null ? null : function.symbol();
  }

  /// What the engine runs at an address, if Java is there.
  public @Nullable HostCode codeAt(long address) {
    HostSymbol symbol = functionAt(address);
    if (symbol != null) {
      String prototype = symbol.kind() == HostSymbol.Kind.PLAIN ? symbol.prototype() : null;
      return new HostEntry(
          process,
          symbol.name(),
          new Bound(trampoline(symbol), symbol.slot()),
          prototype,
          symbol.registers());
    }
    Defined function = defined.get(address);
    return function == null ? null : function.entry();
  }

  private Trampoline trampoline(HostSymbol symbol) {
    Trampoline trampoline = trampolines.get(symbol.module());
    if (trampoline == null) {
      try {
        Class<?> type = Class.forName(symbol.module() + Trampoline.SUFFIX);
        trampoline = process.module(type.asSubclass(Trampoline.class));
      } catch (ClassNotFoundException e) {
        throw new IllegalStateException("the export index is out of date", e);
      }
      trampolines.put(symbol.module(), trampoline);
    }
    return trampoline;
  }
}
