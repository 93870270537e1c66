package dev.objclab.foundation.keyvalue;

import dev.objclab.objc.abi.Id;

/// What a change does to a property.
///
/// @param kind the `NSKeyValueChange`
/// @param indexes the places in an array, or nil
/// @param mutation for a set, the `NSKeyValueSetMutationKind`; otherwise 0
/// @param objects what that mutation is given
record Change(long kind, Id indexes, long mutation, Id objects) {
  static final long SETTING = 1;
  static final long INSERTION = 2;
  static final long REMOVAL = 3;
  static final long REPLACEMENT = 4;

  static final long UNION = 1;
  static final long MINUS = 2;
  static final long INTERSECT = 3;

  static final Change WHOLE = ofArray(SETTING, Id.NIL);

  static Change ofArray(long kind, Id indexes) {
    return new Change(kind, indexes, 0, Id.NIL);
  }

  boolean isWhole() {
    return kind == SETTING && indexes.isNil();
  }

  static Change ofSet(long mutation, Id objects) {
    long kind =
        mutation == UNION
            ? INSERTION
            : mutation == MINUS || mutation == INTERSECT ? REMOVAL : REPLACEMENT;
    return new Change(kind, Id.NIL, mutation, objects);
  }
}
