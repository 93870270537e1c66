// A little of all that small programs do. The JVM's ahead-of-time cache is trained on it.
#import <Foundation/Foundation.h>
#import <dirent.h>
#import <fcntl.h>
#import <malloc/malloc.h>
#import <objc/runtime.h>
#import <sys/stat.h>

@interface Person : NSObject
@property(nonatomic, copy) NSString *name;
@property(nonatomic) int age;
@property(nonatomic) double height;
@property(weak) Person *partner;
@end

@implementation Person
+ (void)load {}
+ (void)initialize {}
- (instancetype)init {
  if ((self = [super init])) _age = 18;
  return self;
}
- (void)dealloc {}
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {}
@end

@interface Person (Greeting)
@end
@implementation Person (Greeting)
- (NSString *)greeting { return [NSString stringWithFormat:@"I am %@, %d", self.name, self.age]; }
@end

static void lessCommonWork(Person *person, long rounds) {
  __block unsigned long sum = 1;
  void (^add)(long) = ^(long value) { sum = (sum * 31 + value) ^ (sum >> 3); };
  for (long i = 0; i < rounds; i++) add(i);
  for (long i = 0; i < rounds; i++) sum += [[Person alloc] init].age + [[NSObject new] hash];
  person.height = 1.7 * rounds;
  person.partner = [Person new];
  NSMutableArray *people = [NSMutableArray arrayWithObject:person];
  for (Person *each in people) NSLog(@"%@ %.2f", @{[each greeting] : @(sum)}, each.height);
  NSLog(@"%@", @{@"numbers" : @[ @1, @1.5, @YES ], @"none" : @[]}[@"numbers"]);
  static dispatch_once_t once;
  dispatch_once(&once, ^{ free(malloc(100)); });
}

// Often enough for the JVM to compile what it runs.
static void everydayWork(Person *person, long rounds) {
  Person *observer = [Person new];
  [person addObserver:observer forKeyPath:@"age" options:NSKeyValueObservingOptionNew context:NULL];
  [NSNotificationCenter.defaultCenter addObserver:observer selector:@selector(greeting) name:@"Round" object:nil];
  for (long i = 0; i < rounds; i++) {
    @autoreleasepool {
      NSMutableString *line = [NSMutableString stringWithUTF8String:sel_getName(@selector(partner))];
      [line appendFormat:@",number %ld,%.1f,%@", i, i / 2.0, @(i)];
      NSMutableDictionary *lengths = [NSMutableDictionary dictionary];
      for (NSString *part in [line componentsSeparatedByString:@","]) {
        NSString *key = [part.uppercaseString stringByReplacingOccurrencesOfString:@"N" withString:@""];
        lengths[key] = @([lengths[key] integerValue] + [key substringFromIndex:1].integerValue + [key rangeOfString:@"E"].length);
      }
      NSArray *keys = [lengths.allKeys sortedArrayUsingSelector:@selector(compare:)];
      [keys enumerateObjectsUsingBlock:^(NSString *key, NSUInteger index, BOOL *stop) {
        __weak Person *weak = person;
        if ([key isKindOfClass:NSString.class] && [key respondsToSelector:@selector(length)]) weak.name = key;
      }];
      [person setValue:@([[NSSet setWithArray:keys] containsObject:[person valueForKey:@"name"]]) forKey:@"age"];
      NSInvocation *call = [NSInvocation invocationWithMethodSignature:[person methodSignatureForSelector:@selector(age)]];
      call.selector = NSSelectorFromString(@"age");
      [call invokeWithTarget:person];
      free(class_copyPropertyList(NSClassFromString(@"Person"), NULL));
      objc_setAssociatedObject([NSObject new], "key", lengths.copy, OBJC_ASSOCIATION_RETAIN);
      @synchronized(person) {
        dispatch_sync(dispatch_get_global_queue(0, 0), ^{
          [NSNotificationCenter.defaultCenter postNotificationName:@"Round" object:person];
        });
      }
    }
  }
  [person removeObserver:observer forKeyPath:@"age"];
}

// What the launch of an app asks of Java, without the frameworks that would have to be built first.
static void appLikeWork(Person *person) {
  FILE *file = fopen("/tmp/training", "w+");
  fputs("<plist><dict><key>a</key><array><true/></array></dict></plist>", file);
  fclose(file);
  struct stat status;
  stat("/tmp/training", &status);
  close(open("/tmp/training", O_RDONLY));
  closedir(opendir("/tmp"));
  NSString *path = [[@"/tmp" stringByAppendingPathComponent:@"a.b"] stringByDeletingPathExtension];
  NSData *data = [path dataUsingEncoding:NSUTF8StringEncoding];
  NSMutableDictionary *info = [NSMutableDictionary dictionaryWithObject:data forKey:path];
  info[@"all"] = [NSMutableSet setWithObjects:NSDate.date, NSNull.null, [NSValue valueWithPointer:0], nil];
  [info.allKeys.reverseObjectEnumerator.allObjects.mutableCopy removeLastObject];
  [person setValue:@([path hasPrefix:@"/"] + @"1.5".doubleValue) forKey:@"age"];
  objc_setAssociatedObject(person, "key", NSProcessInfo.processInfo.arguments, OBJC_ASSOCIATION_RETAIN);
  [NSNotificationCenter.defaultCenter addObserver:person selector:@selector(greeting) name:path object:nil];
  @synchronized(person) {
    [NSNotificationCenter.defaultCenter postNotificationName:path object:nil];
  }
  CFRunLoopObserverRef observer = CFRunLoopObserverCreateWithHandler(
      NULL, kCFRunLoopAllActivities, YES, 0, ^(CFRunLoopObserverRef each, CFRunLoopActivity activity){});
  CFRunLoopAddObserver(CFRunLoopGetMain(), observer, kCFRunLoopCommonModes);
  CFRunLoopSourceContext context = {0};
  CFRunLoopSourceRef source = CFRunLoopSourceCreate(NULL, 0, &context);
  CFRunLoopAddSource(CFRunLoopGetMain(), source, kCFRunLoopCommonModes);
  CFRunLoopSourceSignal(source);
  dispatch_async(dispatch_get_main_queue(), ^{});
  [NSTimer scheduledTimerWithTimeInterval:0 repeats:NO block:^(NSTimer *timer){}];
  CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.001, false);
}

int main(int argc, const char *argv[]) {
  @autoreleasepool {
    Person *person = [[Person alloc] init];
    printf("%s %zu %zu\n", object_getClassName(person), class_getInstanceSize([Person class]),
           malloc_size((__bridge void *)person));
    person.name = @"Ann";
    NSLog(@"%@ %p %d", person, &person, person.age);
    if (argc > 1 && strcmp(argv[1], "0") != 0) {
      lessCommonWork(person, atol(argv[1]));
      everydayWork(person, atol(argv[1]) / 75);
      appLikeWork(person);
    }
  }
  return 0;
}
