// Work whose time should grow no faster than COUNT. Usage: ./objclab run scaling.m -- NAME COUNT
#import <Foundation/Foundation.h>

@interface Counter : NSObject
@property long count;
@end

@implementation Counter
- (void)tick:(nullable __unused id)sender {
    _count++;
}
@end

static NSArray<Counter *> *counters(long count) {
    NSMutableArray<Counter *> *all = [NSMutableArray array];
    for (long i = 0; i < count; i++) [all addObject:[Counter new]];
    return all;
}

static NSString *text(long count) {
    return [@"" stringByPaddingToLength:count * 30 withString:@"abc" startingAtIndex:0];
}

static long timers(long count) {
    Counter *counter = [Counter new];
    for (long i = 0; i < count; i++) [counter performSelector:@selector(tick:) withObject:nil afterDelay:i * 0.001];
    [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:count * 0.001 + 200]];
    return counter.count;
}

static long cancellations(long count) {
    NSArray<Counter *> *all = counters(count);
    for (Counter *counter in all) [counter performSelector:@selector(tick:) withObject:nil afterDelay:1];
    for (Counter *counter in all) [NSObject cancelPreviousPerformRequestsWithTarget:counter];
    [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:2]];
    return all.lastObject.count;
}

static long observers(long count) {
    NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
    NSArray<Counter *> *all = counters(count);
    for (Counter *counter in all) [center addObserver:counter selector:@selector(tick:) name:@"Tick" object:nil];
    [center postNotificationName:@"Tick" object:nil];
    for (Counter *counter in all) [center removeObserver:counter];
    return all.lastObject.count;
}

/// One observer listens to many senders.
static long senders(long count) {
    NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
    NSArray<Counter *> *all = counters(count);
    Counter *counter = [Counter new];
    for (id sender in all) [center addObserver:counter selector:@selector(tick:) name:@"Tick" object:sender];
    for (id sender in all) [center postNotificationName:@"Tick" object:sender];
    for (id sender in all) [center removeObserver:counter name:@"Tick" object:sender];
    return counter.count;
}

static long hashes(long count) {
    NSString *string = text(count);
    long same = 0;
    for (long i = 0; i < count; i++) same += string.hash == string.hash;
    return same;
}

static long comparisons(long count) {
    NSString *string = text(count);
    long sum = 0;
    for (long i = 0; i < count; i++) sum += [string compare:@"b"] + [string caseInsensitiveCompare:@"AB"];
    return sum;
}

static long data(long count) {
    NSData *large = [NSMutableData dataWithLength:count * 30];
    long same = 0;
    for (long i = 0; i < count; i++) same += large.hash == 0 && ![large isEqual:[NSData data]];
    return same;
}

/// Each enumeration stops at the first entry.
static long enumerations(long count) {
    NSMutableDictionary<NSNumber *, id> *dictionary = [NSMutableDictionary dictionary];
    for (long i = 0; i < count; i++) dictionary[@(i)] = @YES;
    __block long sum = 0;
    for (long i = 0; i < count; i++) {
        [dictionary enumerateKeysAndObjectsUsingBlock:^(__unused id key, __unused id value, BOOL *stop) {
            sum++;
            *stop = YES;
        }];
    }
    return sum;
}

/// An ordered set as a queue, which is asked where its newest member is.
static long places(long count) {
    NSArray<Counter *> *all = counters(count);
    NSMutableOrderedSet<Counter *> *queue = [NSMutableOrderedSet orderedSetWithArray:all];
    long sum = 0;
    while (queue.count > 0) {
        sum += [queue indexOfObject:all.lastObject];
        [queue removeObjectAtIndex:0];
    }
    return sum;
}

int main(int argc, const char *argv[]) {
    const struct {
        const char *name;
        long (*work)(long);
    } works[] = {
        {"timers", timers}, {"cancellations", cancellations}, {"observers", observers}, {"senders", senders},
        {"hashes", hashes}, {"comparisons", comparisons},     {"data", data},           {"enumerations", enumerations},
        {"places", places}};
    if (argc != 3) return 2;
    for (size_t w = 0; w < sizeof works / sizeof *works; w++) {
        @autoreleasepool {
            if (strcmp(argv[1], "list") == 0) puts(works[w].name);
            if (strcmp(argv[1], works[w].name) == 0) printf("%ld\n", works[w].work(atol(argv[2])));
        }
    }
    return 0;
}
