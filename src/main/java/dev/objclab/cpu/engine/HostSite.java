package dev.objclab.cpu.engine;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.engine.flat.Recorder;
import dev.objclab.cpu.engine.flat.Recorder.Trust;
import dev.objclab.cpu.engine.flat.Recording;
import java.util.ArrayList;
import java.util.List;

/// A Java function as one call has used it: each `objc_msgSend` leads somewhere else, and each
/// `objc_release` has its own habit of freeing or not.
final class HostSite {

  private static final int MOST_RECORDINGS = 3;

  /// Beyond this many routes that expect one class each, routes for any class do better.
  private static final int MOST_GUESSES = 2;

  /// A call that is not flat may be a rare one, such as the first, so a few more are tried.
  private static final int ATTEMPTS = 3;

  /// They lie apart by this fraction of the visits, since the cause may last a while.
  private static final int SPACING_FRACTION = 16;

  /// Guest code is taken in only if it has at most this many instructions.
  private static final int MOST_FOLLOWED = 250;

  /// It must also have had the same number for this fraction of all visits, in a row.
  private static final int STEADY_FRACTION = 8;

  final long address;
  final HostCode code;

  /// Where the function has gone on: the first few places.
  long[] destinations = {};

  /// The routes that it takes, the latest first.
  final List<Recording> recordings = new ArrayList<>();

  /// Whether it often takes none of them, so that fused code should be ready to call it.
  boolean strays;

  int visits;

  private int attempts;
  private int nextAttempt;
  private Trust trust = Trust.GUEST_CODE;

  /// How many instructions the function has run by calling the guest, and how often in a row.
  private long instructions;

  private int repeats;

  HostSite(long address, HostCode code) {
    this.address = address;
    this.code = code;
  }

  /// Counts the call that `cpu` is about to make, and records it if the site has become warm. Says
  /// whether it has tried.
  boolean visit(Cpu cpu, int warm) {
    boolean tries =
        visits < Integer.MAX_VALUE
            && ++visits >= Math.max(warm, nextAttempt)
            && attempts < ATTEMPTS;
    if (tries) {
      attempts = record(cpu) ? ATTEMPTS : attempts + 1;
      nextAttempt = visits + visits / SPACING_FRACTION;
    }
    return tries;
  }

  /// Adds the route of the call that `cpu` is about to make, if it is flat and new.
  boolean record(Cpu cpu) {
    if (trust == Trust.GUEST_CODE && recordings.isEmpty() && runsSteadyGuestCode()) {
      Recording whole = Recorder.ofNextCall(Entries.RUN, code, cpu, trust);
      if (whole != null) {
        return recordings.add(whole);
      }
      // This call may be the rare one that grows an array.
      if (attempts < ATTEMPTS - 1) return false;
    }
    boolean hasGuessedEnough = trust == Trust.NOTHING || recordings.size() == MOST_GUESSES;
    Trust next = hasGuessedEnough ? Trust.NOTHING : Trust.GUESSES;
    Recording route =
        recordings.size() < MOST_RECORDINGS
            ? Recorder.ofNextCall(Entries.RUN, code, cpu, next)
            : null;
    if (route == null) {
      return false;
    }
    if (next != trust) {
      trust = next;
      recordings.clear();
    }
    for (Recording known : recordings) {
      if (route.takesTheRouteOf(known)) {
        return false;
      }
    }
    recordings.addFirst(route);
    return true;
  }

  /// The most that a route takes of a slice, besides the call itself.
  int mostInstructions() {
    int most = 0;
    for (int i = 0; i < recordings.size(); i++) {
      most = Math.max(most, recordings.get(i).instructions());
    }
    return most;
  }

  void noteInstructions(long count) {
    repeats = count == instructions ? repeats + 1 : 0;
    instructions = count;
  }

  private boolean runsSteadyGuestCode() {
    return instructions > 0 && instructions <= MOST_FOLLOWED && repeats >= visits / STEADY_FRACTION;
  }

  void noteDestination(long destination) {
    destinations = Block.withDestination(destinations, destination);
  }
}
