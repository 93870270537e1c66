// Shows: After random changes at its ends and in its middle, an ordered set finds each object where an array does.
#import "check.h"

static unsigned state = 1;
static NSUInteger next(NSUInteger bound) { return (state = state * 1103515245 + 12345) / 65536 % bound; }

static NSUInteger place(NSUInteger bound) { return (NSUInteger[]){0, bound - 1, next(bound)}[next(3)]; }

int main(void) {
    NSMutableOrderedSet<NSNumber *> *set = [NSMutableOrderedSet orderedSet];
    NSMutableArray<NSNumber *> *array = [NSMutableArray array];
    for (int round = 0; round < 400; round++) {
        NSNumber *number = @(next(40));
        CHECK([set indexOfObject:number] == [array indexOfObject:number]);
        if ([array containsObject:number]) {
            NSUInteger index = place(array.count);
            [set removeObjectAtIndex:index];
            [array removeObjectAtIndex:index];
        } else {
            NSUInteger index = place(array.count + 1);
            [set insertObject:number atIndex:index];
            [array insertObject:number atIndex:index];
        }
    }
    NSOrderedSet<NSNumber *> *frozen = [set copy];
    for (NSNumber *number in array) CHECK([frozen indexOfObject:number] == [array indexOfObject:number]);
    printf("%d\n", [set.array isEqual:array]);
}
