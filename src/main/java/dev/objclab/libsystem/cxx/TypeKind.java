package dev.objclab.libsystem.cxx;

/// The subclasses of `std::type_info`. An object's vtable pointer tells which it is.
enum TypeKind {
  FUNDAMENTAL("__fundamental_type_info"),
  ARRAY("__array_type_info"),
  FUNCTION("__function_type_info"),
  ENUM("__enum_type_info"),
  CLASS("__class_type_info"),
  SINGLE_INHERITANCE("__si_class_type_info"),
  MULTIPLE_INHERITANCE("__vmi_class_type_info"),
  POINTER("__pointer_type_info"),
  POINTER_TO_MEMBER("__pointer_to_member_type_info"),
  /// Defined elsewhere, as Objective-C's is.
  FOREIGN("");

  private final String className;

  TypeKind(String className) {
    this.className = className;
  }

  String vtableSymbol() {
    return "_ZTVN10__cxxabiv1" + className.length() + className + "E";
  }
}
