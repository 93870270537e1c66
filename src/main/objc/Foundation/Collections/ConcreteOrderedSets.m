// An array owns the objects. A table that does not own them finds the one that equals another, and
// says at which place it was put. Changes in the middle move objects without telling the table, so a
// search goes outwards from there. Reading changes nothing, since several threads may read at once.

#import "ConcreteOrderedSets.h"
#import "SystemSupport.h"
#import <Foundation/NSMapTable.h>

static NSMapTable *emptyTable(void) {
    return [NSMapTable mapTableWithKeyOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsObjectPersonality
                                 valueOptions:NSPointerFunctionsOpaqueMemory | NSPointerFunctionsIntegerPersonality];
}

static BOOL hasMember(NSMapTable *members, id object) {
    return object && NSMapMember(members, (__bridge void *)object, NULL, NULL);
}

static void addMember(NSMapTable *members, id object, NSInteger place) {
    NSMapInsert(members, (__bridge void *)object, (void *)place);
}

/// `first` is the place of index 0.
static NSUInteger indexIn(NSArray *array, NSMapTable *members, NSInteger first, id object) {
    void *member, *place;
    if (!object || !NSMapMember(members, (__bridge void *)object, &member, &place)) return NSNotFound;
    NSInteger count = (NSInteger)array.count;
    NSInteger start = MAX(MIN((NSInteger)place - first, count - 1), 0);
    for (NSInteger down = start, up = start + 1; count > 0 && (down >= 0 || up < count); down--, up++) {
        if (down >= 0 && (__bridge void *)array[down] == member) return down;
        if (up < count && (__bridge void *)array[up] == member) return up;
    }
    return NSNotFound;
}

static void checkIndex(id self, SEL _cmd, NSUInteger index, NSUInteger count, BOOL mayAppend) {
    if (index < count + mayAppend) return;
    if (count == 0) _NSRaise(NSRangeException, self, _cmd, @"index %lu beyond bounds for empty ordered set", index);
    _NSRaise(NSRangeException, self, _cmd, @"index %lu beyond bounds [0 .. %lu]", index, count - 1);
}

static NSMutableArray *distinct(const id objects[], NSUInteger count, NSMapTable *members) {
    NSMutableArray *array = [NSMutableArray arrayWithCapacity:count];
    for (NSUInteger i = 0; i < count; i++) {
        if (!objects[i]) {
            _NSThrow(NSInvalidArgumentException,
                     @"*** -[__NSPlaceholderOrderedSet initWithObjects:count:]: attempt to insert nil object from "
                     @"objects[%lu]",
                     i);
        }
        if (hasMember(members, objects[i])) continue;
        addMember(members, objects[i], array.count);
        [array addObject:objects[i]];
    }
    return array;
}

@implementation __NSOrderedSetI {
    NSArray *_array;
    NSMapTable *_members;
}

- (instancetype)init {
    return [self initWithObjects:NULL count:0];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    if ((self = [super init])) _array = distinct(objects, count, _members = emptyTable());
    return self;
}

- (NSUInteger)count {
    return _array.count;
}

- (id)objectAtIndex:(NSUInteger)index {
    checkIndex(self, _cmd, index, _array.count, NO);
    return _array[index];
}

- (NSUInteger)indexOfObject:(id)object {
    return indexIn(_array, _members, 0, object);
}

- (BOOL)containsObject:(id)object {
    return hasMember(_members, object);
}

- (id)copyWithZone:(__unused NSZone *)zone {
    return self;
}

@end

@implementation __NSOrderedSetM {
    NSMutableArray *_array;
    NSMapTable *_members;
    NSInteger _first;
}

- (instancetype)init {
    return [self initWithObjects:NULL count:0];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
    if ((self = [super init])) _array = distinct(objects, count, _members = emptyTable());
    return self;
}

- (NSUInteger)count {
    _objclab_uses((__bridge void *)self);
    return _array.count;
}

- (id)objectAtIndex:(NSUInteger)index {
    _objclab_uses((__bridge void *)self);
    checkIndex(self, _cmd, index, _array.count, NO);
    return _array[index];
}

- (NSUInteger)indexOfObject:(id)object {
    _objclab_uses((__bridge void *)self);
    return indexIn(_array, _members, _first, object);
}

- (BOOL)containsObject:(id)object {
    _objclab_uses((__bridge void *)self);
    return hasMember(_members, object);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained[])buffer
                                    count:(NSUInteger)capacity {
    _objclab_uses((__bridge void *)self);
    return [_array countByEnumeratingWithState:state objects:buffer count:capacity];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    _objclab_changes((__bridge void *)self);
    if (!object) _NSRaise(NSInvalidArgumentException, self, _cmd, @"object cannot be nil");
    checkIndex(self, _cmd, index, _array.count, YES);
    if (hasMember(_members, object)) return;
    if (index == 0) _first--;
    addMember(_members, object, _first + index);
    [_array insertObject:object atIndex:index];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    _objclab_changes((__bridge void *)self);
    checkIndex(self, _cmd, index, _array.count, NO);
    id object = _array[index];
    NSMapRemove(_members, (__bridge void *)object);
    if (index == 0) _first++;
    // An object whose hash has changed is not found, and must not outlive its owner in the table.
    BOOL isStale = _members.count == _array.count;
    [_array removeObjectAtIndex:index];
    if (!isStale) return;
    _members = emptyTable();
    for (id member in _array) addMember(_members, member, _first + _members.count);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    if (!object) _NSRaise(NSInvalidArgumentException, self, _cmd, @"object cannot be nil");
    checkIndex(self, _cmd, index, _array.count, NO);
    void *member;
    if (NSMapMember(_members, (__bridge void *)object, &member, NULL) && member != (__bridge void *)_array[index])
        return;
    [self removeObjectAtIndex:index];
    [self insertObject:object atIndex:index];
}

@end

@implementation __NSOrderedSetArrayProxy

- (NSUInteger)count {
    return _orderedSet.count;
}

- (id)objectAtIndex:(NSUInteger)index {
    return [_orderedSet objectAtIndex:index];
}

@end

@implementation __NSOrderedSetSetProxy

- (NSUInteger)count {
    return _orderedSet.count;
}

- (id)member:(id)object {
    NSUInteger index = [_orderedSet indexOfObject:object];
    return index == NSNotFound ? nil : _orderedSet[index];
}

- (NSEnumerator *)objectEnumerator {
    return _orderedSet.objectEnumerator;
}

@end
