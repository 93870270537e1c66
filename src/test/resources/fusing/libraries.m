// What Foundation asks of the runtime, often enough to get flat code, and then in ways that none foresaw.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <pthread.h>

static long mood, heard;

@interface Item : NSObject
@property (nonatomic) long rank;
@end

@implementation Item
- (NSComparisonResult)compare:(Item *)other {
    if (mood == 1 && _rank == 5) @throw @"unranked";
    return _rank < other->_rank ? NSOrderedAscending : _rank > other->_rank;
}
- (void)hear:(NSNotification *)note {
    heard = heard * 3 % 1000003 + _rank + note.name.length;
    if (mood == 2) [NSNotificationCenter.defaultCenter removeObserver:self];
}
@end

static NSComparisonResult backwards(Item *self, __unused SEL _cmd, Item *other) { return other.rank > self.rank; }

static long sorting(long round) {
    NSMutableArray<Item *> *items = [NSMutableArray array];
    for (long i = 0; i < 12; i++) {
        [items addObject:[Item new]];
        items.lastObject.rank = (i * 7 + round) % 13;
    }
    @try {
        return [items sortedArrayUsingSelector:@selector(compare:)][3].rank;
    } @catch (NSString *reason) { return reason.length; }
}

static long counting(long round) {
    NSMutableDictionary<NSString *, NSNumber *> *counts = [NSMutableDictionary dictionary];
    for (long i = 0; i < 12; i++) {
        NSString *key = [NSString stringWithFormat:mood == 2 ? @"clé %*ld" : @"key %*ld", (int)round / 8, i % 5];
        counts[key] = @(counts[key].longValue + i);
    }
    return counts.count + counts[@"key 1"].longValue;
}

static long posting(long round) {
    Item *first = [Item new], *second = round % 16 ? nil : [Item new];
    first.rank = round;
    [NSNotificationCenter.defaultCenter addObserver:first selector:@selector(hear:) name:@"Often" object:nil];
    [NSNotificationCenter.defaultCenter addObserver:second selector:@selector(hear:) name:nil object:first];
    for (long i = 0; i < 12; i++) {
        [NSNotificationCenter.defaultCenter postNotificationName:i < 11 ? @"Often" : @"Seldom" object:first];
    }
    return heard;
}

static void *rounds(void *total) {
    for (long round = 0; round < 90; round++) {
        mood = round < 60 ? 0 : round % 3;
        @autoreleasepool {
            *(unsigned long *)total = *(unsigned long *)total * 31 + sorting(round) + counting(round) + posting(round);
        }
    }
    return NULL;
}

int main(void) {
    unsigned long total = 0;
    rounds(&total);
    method_setImplementation(class_getInstanceMethod(Item.class, @selector(compare:)), (IMP)backwards);
    pthread_t other;
    pthread_create(&other, NULL, rounds, &total);
    pthread_join(other, NULL);
    printf("%lu in total\n", total);

    // One object is none, and faults where flat code has always served.
    NSMutableArray<Item *> *items = [NSMutableArray array];
    for (long i = 0; i < 300; i++) [items addObject:[Item new]];
    __unsafe_unretained Item *broken = items[200];
    *(long *)(__bridge void *)broken = 8;
    return (int)[items sortedArrayUsingSelector:@selector(compare:)].count;
}
