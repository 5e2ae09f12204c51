// Describes variables and their types for a debugger.

#include "frontend/pascal/check/Debugging.h"

#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"
#include "frontend/tree/DebugInfo.h"

namespace clsc::pascal {

using tree::DebugType;
using Shape = DebugType::Kind;

static const DebugType *debugType(Context &context, Type *type);

static DebugType *add(Context &context, DebugType type) {
  return context.program.debugInfo->add(std::move(type));
}

static const DebugType *arrayType(Context &context, Type *element, Integer low,
                                  Integer high) {
  return add(context,
             {.kind = Shape::Array,
              .size = static_cast<uint64_t>(high - low + 1) * element->size(),
              .base = debugType(context, element),
              .low = static_cast<int64_t>(low),
              .high = static_cast<int64_t>(high)});
}

static void addMembers(Context &context, DebugType &record, StructType *type) {
  record.kind = Shape::Record;
  if (type->parent) {
    record.base = debugType(context, type->parent);
    if (type->isClass())
      record.base = record.base->base;
  }
  for (const FieldSymbol *field : type->fields)
    if (field->bitWidth == 0)
      record.members.push_back({field->spelling.str(),
                                debugType(context, field->type),
                                field->offset});
}

static Shape scalarShape(const Type *type) {
  if (type->isFloat())
    return type->isFixedPoint() ? Shape::Signed : Shape::Float;
  if (type->isBoolean() && !type->isCBoolean)
    return Shape::Boolean;
  if (type->isChar())
    return Shape::Character;
  return type->isSigned ? Shape::Signed : Shape::Unsigned;
}

/// Fills in `result`, which types inside `type` may already point to.
static void describeInto(Context &context, Type *type, DebugType &result) {
  if (type->is(Kind::Enum)) {
    result.kind = Shape::Enumeration;
    for (const ConstantSymbol *constant : type->enumeration->enumerators)
      result.enumerators.push_back(
          {constant->spelling.str(),
           static_cast<int64_t>(*constantOrdinal(constant->value))});
  } else if (type->is(Kind::Set) && type->element->isOrdinal()) {
    result.kind = Shape::Set;
    result.base = debugType(context, type->element);
    result.low = type->setBase;
    result.high = static_cast<int64_t>(type->high);
  } else if (type->isOrdinal() || type->isFloat()) {
    result.kind = scalarShape(type);
    if (result.name.empty())
      result.name = "ordinal";
  } else if (type->isShortString()) {
    // gdb knows a short string by these two names.
    result.kind = Shape::Record;
    result.members = {
        {"length", debugType(context, context.types.byte), 0},
        {"st", arrayType(context, type->element, 1, type->high), 1}};
  } else if (type->isClass()) {
    DebugType *instance =
        add(context,
            {.name = type->name, .size = cast<StructType>(type)->instanceSize});
    result = {.kind = Shape::Pointer, .size = result.size, .base = instance};
    addMembers(context, *instance, cast<StructType>(type));
  } else if (type->is(Kind::Record) || type->is(Kind::Object)) {
    addMembers(context, result, cast<StructType>(type));
  } else if (type->is(Kind::Array) && type->elementBits == 0) {
    result = *arrayType(context, type->element, type->low, type->high);
  } else if (type->isPointer() || type->isLongString() ||
             type->is(Kind::DynArray)) {
    result.kind =
        type->is(Kind::DynArray) ? Shape::DynamicArray : Shape::Pointer;
    result.base = debugType(context, type->element);
  } else if (isAddress(type)) {
    result.kind = Shape::Pointer;
  } else {
    result = *arrayType(context, context.types.byte, 0,
                        static_cast<Integer>(result.size) - 1);
  }
}

/// Null for an untyped parameter, and for what a plain Pointer points to.
static const DebugType *debugType(Context &context, Type *type) {
  if (type->isUntyped())
    return nullptr;
  auto &known = context.program.debugInfo->known;
  if (const DebugType *found = known.lookup(type))
    return found;
  DebugType *result = add(context, {.name = type->name, .size = type->size()});
  known[type] = result;
  describeInto(context, type, *result);
  return result;
}

void showToDebugger(Context &context, const VariableSymbol *variable) {
  if (!context.program.debugInfo ||
      (variable->unit && variable->unit->isLibrary))
    return;
  Type *type = variable->type;
  tree::DebugInfo::Description description = {
      .name = variable->spelling.str(),
      .isIndirect = variable->isIndirect && !type->isUntyped(),
      .isReceiver = variable->storage->owner && variable->spelling == "Self"};
  if (type->is(Kind::OpenArray)) {
    type = type->element;
    if (variable->high)
      description.highs = {variable->high};
  } else if (type->isUntyped()) {
    type = context.types.pointer;
  }
  description.type = [&context, type] { return debugType(context, type); };
  context.program.debugInfo->variables[variable->storage] =
      std::move(description);
}

} // namespace clsc::pascal
