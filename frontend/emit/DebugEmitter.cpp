// Describes routines, variables and types to a debugger.

#include "frontend/emit/DebugEmitter.h"

using namespace mlir;
using namespace mlir::LLVM;
using namespace llvm::dwarf;
using clsc::tree::DebugType;

namespace clsc::emit {

static unsigned lineOf(Location where) {
  auto position = where->findInstanceOf<FileLineColLoc>();
  return position ? position.getLine() : 0;
}

DebugEmitter::DebugEmitter(MLIRContext &context, tree::DebugInfo &info,
                           Location mainSource)
    : context(&context), builder(&context), info(info) {
  unit = DICompileUnitAttr::get(
      DistinctAttr::create(builder.getUnitAttr()), info.language,
      fileOf(mainSource), builder.getStringAttr("clsc"), /*isOptimized=*/false,
      DIEmissionKind::Full, DINameTableKind::None);
}

DIFileAttr DebugEmitter::fileOf(Location where) {
  auto position = where->findInstanceOf<FileLineColLoc>();
  return DIFileAttr::get(
      context, position ? position.getFilename().getValue() : "<generated>",
      "");
}

// Routines and variables.

Location DebugEmitter::describeRoutine(StringRef name, Location where) {
  if (lineOf(where) == 0)
    return where;
  DIFileAttr file = fileOf(where);
  auto subprogram = DISubprogramAttr::get(
      context, DistinctAttr::create(builder.getUnitAttr()), unit, file,
      builder.getStringAttr(name), /*linkageName=*/{}, file, lineOf(where),
      lineOf(where), DISubprogramFlags::Definition,
      DISubroutineTypeAttr::get(context, {}), {}, {});
  return builder.getFusedLoc(where, subprogram);
}

Location DebugEmitter::global(StringRef name, DITypeAttr type, Location where) {
  auto variable = DIGlobalVariableAttr::get(
      context, unit, builder.getStringAttr(name), /*linkageName=*/{},
      fileOf(where), lineOf(where), type, /*isLocalToUnit=*/true,
      /*isDefined=*/true, /*alignInBits=*/0);
  return builder.getFusedLoc(
      where, DIGlobalVariableExpressionAttr::get(context, variable, {}));
}

Location DebugEmitter::describeGlobal(const tree::Variable *variable,
                                      Location where) {
  auto [name, type] = info.variables.lookup(variable);
  return type ? global(name, describe(type()), where) : where;
}

DILocalVariableAttr DebugEmitter::describeLocal(const tree::Variable *variable,
                                                Location function,
                                                unsigned argument) {
  auto [name, type] = info.variables.lookup(variable);
  auto scope = dyn_cast<FusedLocWith<DISubprogramAttr>>(function);
  if (!type || !scope)
    return {};
  return DILocalVariableAttr::get(scope.getMetadata(), name, fileOf(function),
                                  lineOf(function), argument, /*alignInBits=*/0,
                                  describe(type()), DIFlags::Zero);
}

Location DebugEmitter::describeRemainingRecords() {
  SmallVector<DINodeAttr> members;
  for (size_t next = 0; next < declaredRecords.size();) {
    const DebugType *record = declaredRecords[next++];
    members.push_back(derived(DW_TAG_member, recordName(record),
                              describe(record), record->size));
  }
  return global("clsc_records",
                composite(DW_TAG_union_type, {}, {}, 0, members),
                builder.getUnknownLoc());
}

// Types.

DITypeAttr DebugEmitter::derived(unsigned tag, StringRef name, DITypeAttr base,
                                 uint64_t size, uint64_t offset) {
  return DIDerivedTypeAttr::get(
      context, tag, name.empty() ? nullptr : builder.getStringAttr(name), base,
      8 * size, /*alignInBits=*/0, 8 * offset, std::nullopt, {});
}

DITypeAttr DebugEmitter::composite(unsigned tag, StringAttr name,
                                   DITypeAttr base, uint64_t size,
                                   ArrayRef<DINodeAttr> elements,
                                   DIFlags flags) {
  return DICompositeTypeAttr::get(context, tag, name, /*file=*/{}, /*line=*/0,
                                  /*scope=*/{}, base, flags, 8 * size,
                                  /*alignInBits=*/0, {}, {}, {}, {}, elements);
}

StringAttr DebugEmitter::recordName(const DebugType *record) {
  StringAttr &chosen = recordNames[record];
  if (!chosen) {
    std::string name = record->name.empty() ? "record" : record->name;
    if (unsigned earlier = recordNameUses[name]++)
      name += '$' + std::to_string(earlier);
    chosen = builder.getStringAttr(name);
  }
  return chosen;
}

/// Attributes are trees, and spelling out classes that refer to each other
/// would take exponential room. A debugger finds the definition by its name.
DITypeAttr DebugEmitter::declare(const DebugType *record) {
  declaredRecords.insert(record);
  return composite(DW_TAG_structure_type, recordName(record), {}, 0, {},
                   DIFlags::FwdDecl);
}

DITypeAttr DebugEmitter::describeAnew(const DebugType *type) {
  using Kind = DebugType::Kind;
  const DebugType *base = type->base;
  switch (type->kind) {
  case Kind::Pointer:
  case Kind::Reference: {
    bool isRecord = base && base->kind == Kind::Record;
    DITypeAttr pointer =
        derived(type->kind == Kind::Pointer ? DW_TAG_pointer_type
                                            : DW_TAG_reference_type,
                "", isRecord ? declare(base) : describe(base), type->size);
    return type->name.empty() ? pointer
                              : derived(DW_TAG_typedef, type->name, pointer, 0);
  }
  case Kind::Array: {
    DINodeAttr indices =
        DISubrangeAttr::get(context, {}, builder.getI64IntegerAttr(type->low),
                            builder.getI64IntegerAttr(type->high), {});
    return composite(DW_TAG_array_type, {}, describe(base), type->size,
                     indices);
  }
  case Kind::Record: {
    SmallVector<DINodeAttr> members;
    if (base)
      members.push_back(derived(DW_TAG_inheritance, "", describe(base), 0));
    for (const DebugType::Member &member : type->members)
      members.push_back(derived(DW_TAG_member, member.name,
                                describe(member.type), member.type->size,
                                member.offset));
    return composite(DW_TAG_structure_type, recordName(type), {}, type->size,
                     members);
  }
  default:
    static constexpr unsigned encodings[] = {
        DW_ATE_signed, DW_ATE_unsigned, DW_ATE_boolean, DW_ATE_unsigned_char,
        DW_ATE_float};
    return DIBasicTypeAttr::get(context, DW_TAG_base_type, type->name,
                                8 * type->size,
                                encodings[static_cast<int>(type->kind)]);
  }
}

DITypeAttr DebugEmitter::describe(const DebugType *type) {
  if (!type)
    return {};
  // A pointer that leads back to itself, but not by a record, points to void.
  if (auto [known, isNew] = types.try_emplace(type); !isNew)
    return known->second;
  DITypeAttr description = describeAnew(type);
  return types[type] = description;
}

} // namespace clsc::emit
