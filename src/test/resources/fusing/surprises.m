// Loops that settle into a habit for long enough to be fused, and then break it.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <mach/mach_time.h>
#include <pthread.h>

static long mood, deaths;

@interface Part : NSObject
@property(nonatomic) long weight;
@property(nonatomic) Part *next;
@property(nonatomic, weak) Part *owner;
@end
@implementation Part
- (instancetype)init {
  if (mood == 2) return nil;
  if (mood == 3) @throw @"refused";
  if ((self = [super init])) _weight = mood == 1 ? deaths : 3;
  return self;
}
- (void)dealloc { deaths++; }
@end

#define KIND(Name, factor) \
  @interface Name : Part { long more[factor]; } @end \
  @implementation Name - (long)weight { return super.weight * factor; } @end
KIND(Two, 2) KIND(Five, 5) KIND(Nine, 9) KIND(Forty, 40)

static long seven(id self, SEL _cmd) { return 7; }

static unsigned long changeOfMood(void) {
  unsigned long sum = 0;
  for (long i = 0; i < 6000; i++) {
    mood = i < 3000 || i % 3 ? 0 : i / 3 % 4;
    @try { sum = sum * 31 + [[Part alloc] init].weight; } @catch (NSString *reason) { sum++; }
  }
  mood = 0;
  return sum;
}

static unsigned long moreAndMoreClasses(void) {
  Class kinds[] = {Part.class, Two.class, Five.class, Nine.class, Forty.class};
  unsigned long sum = 0;
  for (long i = 0; i < 7500; i++) {
    sum = sum * 31 + [[kinds[i % (1 + i / 1500)] new] weight];
    if (i == 7000) class_replaceMethod(Two.class, @selector(weight), (IMP)seven, "q@:");
  }
  return sum;
}

// Slabs fill up and empty, and -dealloc nests.
static unsigned long chains(void) {
  unsigned long sum = 0;
  for (long round = 0; round < 30; round++) @autoreleasepool {
    Part *head = nil;
    for (long i = 0; i < 150; i++) {
      __autoreleasing Part *part = [Part new];
      part.next = round % 2 ? head : nil;
      if (round > 20) head.owner = part;
      head = part;
      sum = sum * 31 + (long)(__bridge void *)part;
    }
  }
  return sum;
}

// The frame moves, and sometimes lies in two pages. `word` may point into the frame itself.
static long wander(long depth, long *word) {
  long own[5] = {depth};
  if (depth % 7 == 0) word = own + 1;
  for (long i = 0; i < 20; i++) {
    own[1] += i;
    *word += own[1];
    own[2] ^= own[1] + ((char *)word)[1];
  }
  return own[2] + (depth ? wander(depth - 1, word) : 0);
}

static unsigned long timed(void) {
  unsigned long sum = 0;
  for (long i = 0; i < 5000; i++) sum = sum * 31 + mach_absolute_time() / (i % 9 + 1);
  return sum;
}

static volatile long spins;

static void *interrupt(void *unused) { return (void *)spins; }

// Where a thread first gets its turn depends on every instruction that has run so far.
static long turnOfANewThread(void) {
  pthread_t thread;
  void *seen;
  pthread_create(&thread, NULL, interrupt, NULL);
  while (spins < 20000) spins++;
  pthread_join(thread, &seen);
  return (long)seen;
}

int main(void) {
  static long word;
  printf("%lx\n", changeOfMood());
  printf("%lx\n", moreAndMoreClasses());
  printf("%lx\n", chains());
  printf("%lx\n", wander(700, &word));
  printf("%lx\n", timed());
  printf("%ld\n", turnOfANewThread());
  printf("%ld deaths\n", deaths);
}
