// Run-time type information, in the layouts that the TypInfo unit declares.

#ifndef CLSC_FRONTEND_PASCAL_RTTI_RTTI_H
#define CLSC_FRONTEND_PASCAL_RTTI_RTTI_H

#include "frontend/pascal/check/Context.h"

namespace clsc::pascal {

/// System's TTypeKind.
// clang-format off
enum class TypeKind : uint8_t {
  Unknown, Integer, Char, Enumeration, Float, Set, Method, SString, LString,
  AString, WString, Variant, Array, Record, Interface, Class, Object, WChar,
  Bool, Int64, QWord, DynArray, InterfaceRaw, ProcVar, UString, UChar, Helper,
  File, ClassRef, Pointer,
};
// clang-format on

TypeKind typeKindOf(Type *type);
/// The address of the type's TTypeInfo, which is written only if it is reached.
Node *typeInfo(Context &context, Type *type);
/// The address of the table of every unit's resource strings.
Node *resourceStringTable(Context &context);
/// Arranges for each VMT to get the tables that the program turns out to read.
void scheduleRtti(Context &context);

} // namespace clsc::pascal

#endif
