// Five loops that a user expects to be fast.
#import <Foundation/Foundation.h>

@interface Part : NSObject
@property(nonatomic) int weight;
@property(nonatomic) Part *next;
@property(nonatomic, weak) Part *owner;
@end
@implementation Part
- (instancetype)init {
  if ((self = [super init])) _weight = 3;
  return self;
}
- (void)dealloc {}
@end

int main(void) {
  long sum = 0, rounds = 20000;
  Part *kept = [Part new], *other = [Part new];
  for (long i = 0; i < rounds; i++) sum += [NSObject new] != nil;
  for (long i = 0; i < rounds; i++) sum += [[Part alloc] init].weight;
  for (long i = 0; i < rounds; i++) kept.next = other, sum += kept.next.weight, kept.next = nil;
  for (long i = 0; i < rounds; i++) @autoreleasepool { __autoreleasing Part *part = kept; sum += part.weight; }
  for (long i = 0; i < rounds; i++) free(malloc(48));
  printf("%ld\n", sum);
}
