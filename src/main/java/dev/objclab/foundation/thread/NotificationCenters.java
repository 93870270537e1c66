package dev.objclab.foundation.thread;

import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.core.Slot;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.Calls;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.HotWork;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Notification centers. One refers to an observer weakly, but keeps a block.
@ExportClass(name = "NSNotificationCenter")
@ExportClass(
    name = NotificationCenters.TOKEN,
    ivars = {"queue @", "block @?"})
public final class NotificationCenters extends FoundationModule {
  /// @param name null for any
  /// @param object nil for any; not retained
  private record Subject(@Nullable String name, long object) {
    static final Subject ANY = new Subject(null, 0);

    /// Itself, and all that include it.
    List<Subject> widenings() {
      var all = new ArrayList<>(List.of(ANY));
      if (name != null) all.add(new Subject(name, 0));
      if (object != 0) all.add(new Subject(null, object));
      if (name != null && object != 0) all.add(this);
      return all;
    }

    // A record's own are linked at run time, and slow until they are compiled.
    @Override
    public boolean equals(Object other) {
      return other instanceof Subject that
          && object == that.object
          && Objects.equals(name, that.name);
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(name) * 31 + Long.hashCode(object);
    }
  }

  /// One observer's wish to hear of a subject. Observers hear in the order of their wishes.
  private static final class Registration implements Comparable<Registration> {
    final long serial;
    final Subject subject;
    final Id observer;

    /// The address of a weak reference to the observer.
    final long weak;

    final Sel selector;
    boolean hasEnded;

    Registration(long serial, Subject subject, Id observer, long weak, Sel selector) {
      this.serial = serial;
      this.subject = subject;
      this.observer = observer;
      this.weak = weak;
      this.selector = selector;
    }

    @Override
    public int compareTo(Registration other) {
      return Long.compare(serial, other.serial);
    }
  }

  /// Who was to hear of a name, whoever sent it, after so many changes.
  private record Audience(String name, long changes, Registration[] members) {}

  private static final class Center {
    final Map<Subject, Set<Registration>> bySubject = new HashMap<>();

    /// For each observer, what a removal of each subject would end.
    final Map<Long, Map<Subject, Set<Registration>>> byObserver = new HashMap<>();

    /// By the address of the name, where there have been posts.
    final @Nullable Audience[] recent = new Audience[RECENT_NAMES];

    long changes;

    /// How many are for one sender. Without those, a post needs no look-up.
    int particular;

    void count(Subject subject, int change) {
      changes += subject.object() == 0 ? 1 : 0;
      particular += subject.object() != 0 ? change : 0;
    }
  }

  /// The delivery to one observer.
  private final class Posting extends HotWork {
    private long selector;

    Posting() {
      super(NotificationCenters.this.process);
    }

    /// False if the observer has gone.
    boolean reaches(Registration registration, Id notification) {
      selector = registration.selector.address();
      return call(registration.weak, notification.address()) != 0;
    }

    @Override
    protected long perform(long weak, long notification) {
      return postToRegistration(weak, new Sel(selector), new Id(notification)) ? 1 : 0;
    }

    @Override
    protected long kindOf(long weak, long notification) {
      return kind(runtime.tagged().kindOf(memory.peek64(weak)), selector);
    }
  }

  static final String TOKEN = "__NSObserver";

  private static final String DELIVER = "_doit:";

  private static final int RECENT_NAMES = 61;
  private static final Registration[] NOBODY = {};

  private final Slot blockQueue = slot(TOKEN, "queue");
  private final Slot block = slot(TOKEN, "block");
  private final Map<Long, Center> centers = new HashMap<>();
  private final Posting posting = new Posting();
  private final Center standard = new Center();
  private Id defaultCenter = Id.NIL;
  private long nextSerial;

  public NotificationCenters(GuestProcess process) {
    super(process);
  }

  /// Whether its objects stand for blocks that observe.
  public static boolean isToken(ObjcClass cls) {
    return cls.name().equals(TOKEN);
  }

  @Export("+[NSNotificationCenter defaultCenter]")
  Id defaultCenter(ObjcClass self, Sel cmd) {
    if (defaultCenter.isNil()) {
      defaultCenter = immortals().keep(instantiate("NSNotificationCenter", 0));
    }
    return defaultCenter;
  }

  @Export("-[NSNotificationCenter addObserver:selector:name:object:]")
  void add(Id self, Sel cmd, Id observer, Sel selector, Id name, Id sender) {
    long weak = immortals().weakReference(observer);
    if (weak != 0) {
      var registration =
          new Registration(
              nextSerial++,
              new Subject(name.isNil() ? null : text(name), sender.address()),
              observer,
              weak,
              selector);
      Center center = center(self);
      center.count(registration.subject, 1);
      putIn(center.bySubject, registration.subject, registration);
      var own = center.byObserver.computeIfAbsent(observer.address(), _ -> new HashMap<>());
      for (Subject wider : registration.subject.widenings()) putIn(own, wider, registration);
    }
  }

  @Export("-[NSNotificationCenter addObserverForName:object:queue:usingBlock:]")
  Id addBlock(Id self, Sel cmd, Id name, Id sender, Id queue, Id body) {
    Id token = immortals().keep(instantiate(TOKEN, 0));
    block.copy(token, body);
    blockQueue.retain(token, queue);
    add(self, cmd, token, runtime.sel(DELIVER), name, sender);
    return token;
  }

  @Export("-[NSNotificationCenter removeObserver:]")
  void removeAll(Id self, Sel cmd, Id observer) {
    remove(self, cmd, observer, Id.NIL, Id.NIL);
  }

  @Export("-[NSNotificationCenter removeObserver:name:object:]")
  void remove(Id self, Sel cmd, Id observer, Id name, Id sender) {
    Center center = center(self);
    var subject = new Subject(name.isNil() ? null : text(name), sender.address());
    var own = center.byObserver.getOrDefault(observer.address(), Map.of());
    for (Registration each : List.copyOf(own.getOrDefault(subject, Set.of()))) end(center, each);
  }

  @Export("-[NSNotificationCenter postNotificationName:object:]")
  void postName(Id self, Sel cmd, Id name, Id sender) {
    send(self, "postNotificationName:object:userInfo:", name, sender, Id.NIL);
  }

  @Export("-[NSNotificationCenter postNotificationName:object:userInfo:]")
  void postWithInfo(Id self, Sel cmd, Id name, Id sender, Id info) {
    Id notification = sendClass(Notifications.NOTE, Notifications.CREATE, name, sender, info);
    postToObservers(center(self), notification, name, sender);
    release(notification);
  }

  /// An observer that is removed meanwhile is skipped, and one that is added waits for the next.
  @Export("-[NSNotificationCenter postNotification:]")
  void post(Id self, Sel cmd, Id notification) {
    if (notification.isNil()) {
      throw raise().invalidArgument(self, cmd, "notification is nil");
    }
    postToObservers(
        center(self), notification, sendId(notification, "name"), sendId(notification, "object"));
  }

  @Origin(library = Library.CORE_FOUNDATION)
  private void postToObservers(Center center, Id notification, Id name, Id sender) {
    try (var _ =
        process
            .calls()
            .stand(Library.CORE_FOUNDATION, "void _CFXNotificationPost(id note)", notification)) {
      for (Registration each : interestedIn(center, name, sender.address())) {
        if (!each.hasEnded && !posting.reaches(each, notification)) end(center, each);
      }
    }
  }

  // A literal's text is always the same string, and flat code can test for that.
  @SuppressWarnings("ReferenceEquality")
  private Registration[] interestedIn(Center center, Id string, long sender) {
    String name = text(string);
    int slot = (int) Long.remainderUnsigned(string.address(), RECENT_NAMES);
    Audience known = center.recent[slot];
    if (known == null
        || known.changes != center.changes
        || (known.name != name && !known.name.equals(name))) {
      known =
          new Audience(
              name, center.changes, merge(NOBODY, center, new Subject(name, 0), Subject.ANY));
      center.recent[slot] = known;
    }
    Registration[] general = known.members;
    return sender == 0 || center.particular == 0
        ? general
        : merge(general, center, new Subject(name, sender), new Subject(null, sender));
  }

  private static Registration[] merge(
      Registration[] known, Center center, Subject one, Subject other) {
    Set<Registration> first = center.bySubject.getOrDefault(one, Set.of());
    Set<Registration> second = center.bySubject.getOrDefault(other, Set.of());
    if (first.isEmpty() && second.isEmpty()) return known;
    Registration[] all = Arrays.copyOf(known, known.length + first.size() + second.size());
    int count = known.length;
    for (Registration each : first) all[count++] = each;
    for (Registration each : second) all[count++] = each;
    Arrays.sort(all);
    return all;
  }

  @Origin(library = Library.CORE_FOUNDATION)
  private boolean postToRegistration(long weak, Sel selector, Id notification) {
    Calls calls = process.calls();
    try (var _ =
            calls.stand(
                Library.CORE_FOUNDATION, "void _CFXRegistrationPost(id note)", notification);
        var _ =
            calls.stand(Library.CORE_FOUNDATION, "void ___CFXRegistrationPost_block_invoke()")) {
      var observer = new Id(call("objc_loadWeakRetained", weak));
      if (observer.isNil()) return false;
      callOut(observer, selector, notification);
      release(observer);
      return true;
    }
  }

  @Origin(library = Library.CORE_FOUNDATION)
  private void callOut(Id observer, Sel selector, Id notification) {
    try (var _ =
        process
            .calls()
            .stand(
                Library.CORE_FOUNDATION,
                "void __CFNOTIFICATIONCENTER_IS_CALLING_OUT_TO_AN_OBSERVER__(id observer, SEL sel)",
                observer,
                selector)) {
      send(observer, selector, notification);
    }
  }

  @Export("-[NSNotificationCenter dealloc]")
  void dealloc(Id self, Sel cmd) {
    Center center = center(self);
    center.bySubject.values().stream()
        .flatMap(Set::stream)
        .sorted()
        .toList()
        .forEach(each -> end(center, each));
    centers.remove(self.address());
    dispose(self, "NSNotificationCenter");
  }

  /// The poster waits even for an observer on another queue.
  @Export("-[__NSObserver " + DELIVER + "]")
  void deliver(Id self, Sel cmd, Id notification) {
    Id queue = blockQueue.id(self);
    if (queue.isNil() || queue.is(sendClass("NSOperationQueue", "currentQueue"))) {
      callBlock(block.id(self), notification);
      return;
    }
    Id operation =
        sendId(
            alloc(classNamed("NSInvocationOperation")),
            "initWithTarget:selector:object:",
            self,
            runtime.sel(DELIVER),
            notification);
    send(queue, "addOperation:", operation);
    send(operation, "waitUntilFinished");
    release(operation);
  }

  @Export("-[__NSObserver dealloc]")
  void deallocToken(Id self, Sel cmd) {
    dispose(self, TOKEN, block, blockQueue);
  }

  private void end(Center center, Registration registration) {
    if (!registration.hasEnded) {
      registration.hasEnded = true;
      center.count(registration.subject, -1);
      takeOut(center.bySubject, registration.subject, registration);
      var own = Objects.requireNonNull(center.byObserver.get(registration.observer.address()));
      for (Subject wider : registration.subject.widenings()) takeOut(own, wider, registration);
      if (own.isEmpty()) center.byObserver.remove(registration.observer.address());
      var observer = new Id(memory.read64(registration.weak));
      immortals().dropWeakReference(registration.weak);
      if (isKindOf(observer, TOKEN)) {
        immortals().letGo(observer);
      }
    }
  }

  private static void putIn(
      Map<Subject, Set<Registration>> index, Subject key, Registration registration) {
    index.computeIfAbsent(key, _ -> new LinkedHashSet<>(2)).add(registration);
  }

  private static void takeOut(
      Map<Subject, Set<Registration>> index, Subject key, Registration registration) {
    Set<Registration> registrations = Objects.requireNonNull(index.get(key));
    registrations.remove(registration);
    if (registrations.isEmpty()) {
      index.remove(key);
    }
  }

  private Center center(Id object) {
    return object.is(defaultCenter)
        ? standard
        : centers.computeIfAbsent(object.address(), _ -> new Center());
  }
}
