// Threads, exceptions, unaligned data, a replaced method, recursion, and at last a crash.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <pthread.h>

@interface Odd : NSObject @end
@implementation Odd
- (long)of:(long)n { if (n % 97 == 0) @throw self; return n + 1; }
@end
@interface Even : Odd @end
@implementation Even
- (long)of:(long)n { return [super of:n] * 2; }
@end

static long negated(id self, SEL _cmd, long n) { return -n; }
static long fibonacci(long n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

// Unguarded on purpose: its value records every switch between threads.
static unsigned long shared;
static char bytes[1 << 16];

static void *work(void *seed) {
  for (long i = 1; i < 3000; i++) {
    Odd *object = i & 1 ? [Odd new] : [Even new];
    long value = (long)seed;
    @try { value += [object of:i]; } @catch (Even *e) { value = 5; } @catch (Odd *o) {}
    *(long *)(bytes + i * 21) += value;
    shared = shared * 31 + value + *(int *)(bytes + i * 7);
    if (i == 2000) class_replaceMethod(Even.class, @selector(of:), (IMP)negated, "q@:q");
  }
  return NULL;
}

int main(void) {
  pthread_t threads[3];
  for (long i = 0; i < 3; i++) pthread_create(&threads[i], NULL, work, (void *)i);
  for (long i = 0; i < 3; i++) pthread_join(threads[i], NULL);
  printf("%lx %ld\n", shared, fibonacci(20));
  fflush(stdout);
  for (long *word = (long *)bytes;; word++) *word = 1;
}
