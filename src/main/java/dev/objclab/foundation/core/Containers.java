package dev.objclab.foundation.core;

import dev.objclab.cpu.engine.flat.Bulk;
import dev.objclab.failure.GuestFault;
import dev.objclab.objc.abi.Id;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.GuestThread;
import dev.objclab.process.host.VarArgs;
import dev.objclab.process.host.Word;
import dev.objclab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/// Moves objects between Java lists and Foundation's collections, through their public messages.
public final class Containers extends FoundationModule {
  private static final int MOST_OBJECTS = 1 << 27;
  private static final int MOST_ON_STACK = 256;
  private static final int BATCH = 16;

  /// Bytes lent to the guest for the time of a call.
  public final class Buffer implements AutoCloseable, Word {
    private final GuestThread.@Nullable Scratch scratch;
    private final long address;

    private Buffer(long size) {
      scratch = size <= MOST_ON_STACK * Long.BYTES ? process.thread().scratch(size) : null;
      address = scratch != null ? scratch.address() : malloc().malloc(size);
    }

    @Override
    public long address() {
      return address;
    }

    @Override
    public void close() {
      if (scratch != null) {
        scratch.close();
      } else {
        malloc().free(address);
      }
    }
  }

  public Containers(GuestProcess process) {
    super(process);
  }

  public Buffer zeroed(long size) {
    var buffer = new Buffer(size);
    Bulk.fill(memory, buffer.address, size, 0);
    return buffer;
  }

  public Buffer lend(byte[] bytes) {
    var buffer = new Buffer(bytes.length);
    memory.writeBytes(buffer.address, bytes);
    return buffer;
  }

  /// A C array of the objects.
  public Buffer lend(List<Id> objects) {
    var buffer = new Buffer((long) objects.size() * Long.BYTES);
    write(buffer.address, objects);
    return buffer;
  }

  public void write(long address, List<Id> objects) {
    for (int i = 0; i < objects.size(); i++) {
      memory.write64(address + (long) i * Long.BYTES, objects.get(i).address());
    }
  }

  /// Reads a C array.
  public List<Id> read(long address, long count) {
    if (count < 0 || count > MOST_OBJECTS) {
      throw new GuestFault(
          GuestFault.Kind.LIMIT,
          Message.of("crash.collectionTooLarge", Long.toUnsignedString(count), MOST_OBJECTS));
    }
    var objects = new ArrayList<Id>(memory.count(address, count, Long.BYTES));
    for (long i = 0; i < count; i++) {
      objects.add(new Id(memory.read64(address + i * Long.BYTES)));
    }
    return objects;
  }

  /// Reads a list of arguments that ends with nil.
  public static List<Id> untilNil(Id first, VarArgs rest) {
    var objects = new ArrayList<Id>();
    for (Id object = first; !object.isNil(); object = new Id(rest.nextLong())) {
      objects.add(object);
    }
    return objects;
  }

  /// What `for...in` yields: an array's or a set's objects, or a dictionary's keys.
  public List<Id> elements(Id collection) {
    var objects = new ArrayList<Id>();
    forEachWhile(collection, objects::add);
    return objects;
  }

  /// A `for...in` loop, with its check for mutation.
  public void forEachWhile(Id collection, Predicate<Id> body) {
    try (Buffer stateBuffer = zeroed(EnumerationState.LAYOUT.size());
        Buffer batch = new Buffer(BATCH * Long.BYTES)) {
      var state = new EnumerationState(memory, stateBuffer.address);
      long count = send(collection, EnumerationState.SELECTOR, state, batch, BATCH);
      long mutations = count == 0 ? 0 : state.mutations();
      for (; count != 0; count = send(collection, EnumerationState.SELECTOR, state, batch, BATCH)) {
        for (long i = 0; i < count; i++) {
          if (state.mutations() != mutations) {
            call("objc_enumerationMutation", collection);
          }
          if (!body.test(state.item(i))) {
            return;
          }
        }
      }
    }
  }

  /// Sends `initWithObjects:count:`, the designated initializer of arrays and sets.
  public Id initialize(Id allocated, List<Id> objects) {
    try (Buffer buffer = lend(objects)) {
      return sendId(allocated, "initWithObjects:count:", buffer, objects.size());
    }
  }

  /// Sends the designated initializer of dictionaries.
  public Id initialize(Id allocated, List<Id> keys, List<Id> values) {
    try (Buffer keyBuffer = lend(keys);
        Buffer valueBuffer = lend(values)) {
      return sendId(
          allocated, "initWithObjects:forKeys:count:", valueBuffer, keyBuffer, keys.size());
    }
  }

  /// An autoreleased array or set.
  public Id collection(String className, List<Id> objects) {
    return autorelease(initialize(alloc(classNamed(className)), objects));
  }

  public Id array(List<Id> objects) {
    return collection("NSArray", objects);
  }

  public Id dictionary(List<Id> keys, List<Id> values) {
    return autorelease(initialize(alloc(classNamed("NSDictionary")), keys, values));
  }

  /// `NSNull` in place of nil.
  public Id orNull(Id object) {
    return object.isNil() ? sendClass("NSNull", "null") : object;
  }

  /// The values of a dictionary, in the order of `keys`.
  public List<Id> values(Id dictionary, List<Id> keys) {
    var values = new ArrayList<Id>();
    for (Id key : keys) {
      values.add(sendId(dictionary, "objectForKey:", key));
    }
    return values;
  }

  /// An autoreleased `NSData`.
  public Id data(String className, byte[] bytes) {
    try (Buffer buffer = lend(bytes)) {
      return sendClass(className, "dataWithBytes:length:", buffer, bytes.length);
    }
  }

  public byte[] bytes(Id data) {
    long length = send(data, "length");
    return bytes(send(data, "bytes"), length);
  }

  public byte[] bytes(long address, long length) {
    if (length < 0 || length > (long) MOST_OBJECTS * Long.BYTES) {
      throw new GuestFault(
          GuestFault.Kind.LIMIT, Message.of("crash.dataTooLarge", Long.toUnsignedString(length)));
    }
    return memory.readBytes(address, (int) length);
  }
}
