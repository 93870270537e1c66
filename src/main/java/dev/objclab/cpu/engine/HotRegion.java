package dev.objclab.cpu.engine;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.Instruction.Transfer;
import dev.objclab.cpu.engine.flat.Recording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/// The hot blocks that can be reached from one of them, across branches, calls and returns.
final class HotRegion<C extends Cpu> {
  /// About how many bytes of code a region may come to.
  static final int ROOM = 7500;

  private static final int BYTES_PER_INSTRUCTION = 35;
  private static final int BYTES_PER_STEP = 6;

  /// A block with the calls that are open on the way to it. A function that is called from two
  /// places is there twice, so that each return has one place to go.
  static final class Node<C extends Cpu> implements Comparable<Node<C>> {
    final Block<C> block;
    final List<Block<C>> calls;
    final List<Node<C>> successors = new ArrayList<>();

    /// For a Java function: how this call uses it.
    final @Nullable HostSite site;

    /// Whether control comes here in several ways, or after anything may have changed.
    boolean isRoot;

    Node(Block<C> block, List<Block<C>> calls) {
      this.block = block;
      this.calls = calls;
      HostSite ofCall = calls.isEmpty() ? null : calls.getLast().findSite(block.address);
      site = ofCall != null || block.hostCode == null ? ofCall : block.siteOf(block);
    }

    /// The most that it takes to get from here to a root, or out of the region.
    int longestRun() {
      int rest = 0;
      for (Node<C> successor : successors) {
        rest = Math.max(rest, successor.isRoot ? 0 : successor.longestRun());
      }
      return block.cost() + (site == null ? 0 : site.mostInstructions()) + rest;
    }

    /// Whether it may run Java code that is not flat.
    boolean callsOut() {
      if (site == null) {
        return false;
      }
      boolean any = site.strays || site.recordings.isEmpty();
      for (Recording route : site.recordings) {
        any |= route.callsOut();
      }
      return any;
    }

    boolean mayReturnToJava() {
      boolean returns = block.jump != null && block.jump.transfer() == Transfer.RETURN;
      return calls.isEmpty() && (returns || site != null);
    }

    private int bytes() {
      int steps = 0;
      for (Recording route : site == null ? List.<Recording>of() : site.recordings) {
        steps += route.size();
      }
      return block.cost() * BYTES_PER_INSTRUCTION + steps * BYTES_PER_STEP;
    }

    /// The hottest first.
    @Override
    public int compareTo(Node<C> other) {
      return Integer.compare(other.block.visits, block.visits);
    }
  }

  private final Engine<C> engine;
  private final List<Node<C>> seen = new ArrayList<>();
  private final PriorityQueue<Node<C>> frontier = new PriorityQueue<>();

  /// Whether calls of guest functions are told apart. If not, such a call is a jump, and a return
  /// goes where it has gone before.
  private final boolean followsCalls;

  private boolean recursive;

  private HotRegion(Engine<C> engine, boolean followsCalls) {
    this.followsCalls = followsCalls;
    this.engine = engine;
  }

  /// The region's nodes, `head` first, out of the blocks that are warm.
  static <C extends Cpu> List<Node<C>> from(Block<C> head, Engine<C> engine, int room) {
    var region = new HotRegion<>(engine, true);
    List<Node<C>> nodes = region.grow(head, room);
    // Copies of a recursive function would fill the region, and still leave it at every depth.
    return region.recursive ? new HotRegion<>(engine, false).grow(head, room) : nodes;
  }

  private List<Node<C>> grow(Block<C> head, int allRoom) {
    var members = new ArrayList<Node<C>>();
    int room = allRoom;
    for (Node<C> node = newNode(head, List.of()); node != null; node = frontier.poll()) {
      int weight = node.bytes();
      if (weight <= room || members.isEmpty()) {
        room -= weight;
        members.add(node);
        linkSuccessors(node);
      }
    }
    var reached = new HashSet<Node<C>>(List.of(members.getFirst()));
    members.getFirst().isRoot = true;
    for (Node<C> member : members) {
      member.successors.retainAll(members);
      boolean forks =
          member.callsOut() || (member.site != null && member.site.recordings.size() > 1);
      for (Node<C> successor : member.successors) {
        successor.isRoot |= !reached.add(successor) || forks;
      }
    }
    return members;
  }

  private void linkSuccessors(Node<C> node) {
    Block<C> block = node.block;
    if (node.site != null) {
      if (!node.calls.isEmpty()) {
        Block<C> call = node.calls.getLast();
        for (long destination : node.site.destinations) {
          boolean staysOpen = destination != call.end() && (followsCalls || isJava(destination));
          link(node, destination, staysOpen ? node.calls : outerCalls(node));
        }
      }
      return;
    }
    if (block.jump == null) {
      link(node, block.end(), node.calls);
      if (block.branch != null) {
        link(node, block.branch.target(), node.calls);
      }
      return;
    }
    if (block.jump.transfer() == Transfer.RETURN && !node.calls.isEmpty()) {
      link(node, node.calls.getLast().end(), outerCalls(node));
      return;
    }
    var open = new ArrayList<>(node.calls);
    if (block.isCall && (followsCalls || block.reachesJava())) {
      open.add(block);
    }
    for (long destination : block.destinations) {
      link(node, destination, open);
    }
  }

  private boolean isJava(long address) {
    Block<C> block = engine.blocks.get(address);
    return block != null && block.hostCode != null;
  }

  private List<Block<C>> outerCalls(Node<C> node) {
    return node.calls.subList(0, node.calls.size() - 1);
  }

  private void link(Node<C> from, long address, List<Block<C>> calls) {
    Block<C> block = engine.warmBlock(address);
    if (block == null) {
      return;
    }
    for (Node<C> node : seen) {
      if (node.block.address == address && node.calls.equals(calls)) {
        from.successors.add(node);
        return;
      }
    }
    recursive |= isOpenTwice(calls);
    Node<C> node = newNode(block, calls);
    frontier.add(node);
    from.successors.add(node);
  }

  /// Whether the latest call goes to a function that is open already.
  private boolean isOpenTwice(List<Block<C>> calls) {
    for (int i = 0; i < calls.size() - 1; i++) {
      Block<C> call = calls.get(i);
      // Every message goes to the same stub, so only the place of the call tells them apart.
      if (call.reachesJava()
          ? call.equals(calls.getLast())
          : Arrays.equals(call.destinations, calls.getLast().destinations)) {
        return true;
      }
    }
    return false;
  }

  private Node<C> newNode(Block<C> block, List<Block<C>> calls) {
    var node = new Node<>(block, calls);
    seen.add(node);
    return node;
  }
}
