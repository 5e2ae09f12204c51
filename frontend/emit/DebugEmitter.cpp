// Describes routines, variables and types to a debugger.

#include "frontend/emit/DebugEmitter.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/FileSystem.h"

using namespace mlir;
using namespace mlir::LLVM;
using namespace llvm::dwarf;
using clsc::tree::DebugType;

namespace clsc::emit {

static unsigned lineOf(Location where) {
  auto position = where->findInstanceOf<FileLineColLoc>();
  return position ? position.getLine() : 0;
}

static DIExpressionAttr expression(MLIRContext *context,
                                   ArrayRef<SmallVector<uint64_t, 2>> steps) {
  SmallVector<DIExpressionElemAttr> elements;
  for (ArrayRef<uint64_t> step : steps)
    elements.push_back(
        DIExpressionElemAttr::get(context, step.front(), step.drop_front()));
  return DIExpressionAttr::get(context, elements);
}

DebugEmitter::DebugEmitter(MLIRContext &context, tree::DebugInfo &info,
                           Location mainSource)
    : context(&context), builder(&context), info(info) {
  llvm::SmallString<128> folder;
  if (!llvm::sys::fs::current_path(folder))
    currentFolder = folder.str();
  unit = DICompileUnitAttr::get(DistinctAttr::create(builder.getUnitAttr()),
                                info.language, fileOf(mainSource),
                                builder.getStringAttr("clsc"), info.isOptimized,
                                DIEmissionKind::Full, DINameTableKind::None);
}

DIFileAttr DebugEmitter::fileOf(Location where) {
  auto position = where->findInstanceOf<FileLineColLoc>();
  return DIFileAttr::get(
      context, position ? position.getFilename().getValue() : "<generated>",
      currentFolder);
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
  const tree::DebugInfo::Description *found = descriptionOf(variable);
  return found ? global(found->name, describe(found->type()), where) : where;
}

const tree::DebugInfo::Description *
DebugEmitter::descriptionOf(const tree::Variable *variable) const {
  auto found = info.variables.find(variable);
  return found == info.variables.end() ? nullptr : &found->second;
}

void DebugEmitter::declareLocal(OpBuilder &prologue, Location function,
                                const tree::DebugInfo::Description &variable,
                                Value address, unsigned hops, ValueRange highs,
                                unsigned argument) {
  auto scope = dyn_cast<FusedLocWith<DISubprogramAttr>>(function);
  if (!scope)
    return;
  auto declareAs = [&](StringRef name, DITypeAttr type, Value place,
                       unsigned loads, unsigned position) {
    auto local = DILocalVariableAttr::get(
        scope.getMetadata(), name, fileOf(function), lineOf(function), position,
        /*alignInBits=*/0, type, DIFlags::Zero);
    SmallVector<SmallVector<uint64_t, 2>> path(loads, {DW_OP_deref});
    DbgDeclareOp::create(prologue, function, place, local,
                         expression(context, path));
    return local;
  };
  // gdb finds a dynamic array's items only if the variable is in memory.
  const DebugType *shown = variable.type();
  bool mayBeInRegister =
      info.isOptimized && shown->kind == DebugType::Kind::DynamicArray;
  DITypeAttr type =
      describe(mayBeInRegister || !highs.empty() ? asItem(shown) : shown);
  for (auto [index, high] : llvm::enumerate(llvm::reverse(highs))) {
    uint64_t size = variable.highs.front()->type->size;
    auto word = DIBasicTypeAttr::get(context, DW_TAG_base_type, "index",
                                     8 * size, DW_ATE_signed);
    std::string name = "high_" + variable.name + std::string(index, '_');
    type = array(type, 0, declareAs(name, word, high, hops, 0));
  }
  hops += variable.isIndirect;
  declareAs(variable.name, type, address, hops, argument);
  if (variable.isReceiver)
    declareAs("this", type, address, hops, 0);
}

void DebugEmitter::finishRoutine(Operation *function) {
  auto whole = dyn_cast<FusedLocWith<DISubprogramAttr>>(function->getLoc());
  if (!whole)
    return;
  // A breakpoint on a routine goes to its first op that has a line.
  for (Operation &op : function->getRegion(0).front().without_terminator()) {
    if (isa<DbgDeclareOp>(op))
      continue;
    if (op.getLoc() != whole && op.getLoc() != whole.getLocations().front() &&
        !op.hasTrait<OpTrait::ConstantLike>())
      break;
    op.setLoc(builder.getUnknownLoc());
  }
  DISubprogramAttr routine = whole.getMetadata();
  function->walk([&](Operation *op) {
    auto place = dyn_cast<FileLineColLoc>(op->getLoc());
    if (!place)
      return;
    DIScopeAttr scope = routine;
    if (place.getFilename() != routine.getFile().getName())
      scope = DILexicalBlockFileAttr::get(routine, fileOf(place), 0);
    op->setLoc(builder.getFusedLoc({place}, scope));
  });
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
                                   ArrayRef<DINodeAttr> elements, DIFlags flags,
                                   DIExpressionAttr dataLocation) {
  return DICompositeTypeAttr::get(context, tag, name, /*file=*/{}, /*line=*/0,
                                  /*scope=*/{}, base, flags, 8 * size,
                                  /*alignInBits=*/0, dataLocation, {}, {}, {},
                                  elements);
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

/// gdb 13 cannot resolve a dynamic array inside an array's item, and may abort.
/// There it is described as a pointer, which can still be indexed.
const DebugType *DebugEmitter::asItem(const DebugType *type) {
  using Kind = DebugType::Kind;
  if (!type || (type->kind != Kind::DynamicArray && type->kind != Kind::Record))
    return type;
  if (const DebugType *known = itemTypes.lookup(type))
    return known;
  DebugType *flat = info.add(*type);
  itemTypes[type] = flat;
  flat->base = asItem(type->base);
  if (type->kind == Kind::DynamicArray) {
    flat->kind = Kind::Pointer;
    return flat;
  }
  bool differs = flat->base != type->base;
  for (DebugType::Member &member : flat->members) {
    const DebugType *original = std::exchange(member.type, asItem(member.type));
    differs |= member.type != original;
  }
  return itemTypes[type] = differs ? flat : type;
}

DITypeAttr DebugEmitter::array(DITypeAttr item, int64_t low,
                               mlir::Attribute high) {
  DINodeAttr indices = DISubrangeAttr::get(
      context, {}, builder.getI64IntegerAttr(low), high, {});
  return composite(DW_TAG_array_type, {}, item, 0, indices);
}

/// With p the pointer at address a, the last index is the word at
/// a + (p != 0) * (p - word - a), less one if p is null. LLVM allows no branch.
DITypeAttr DebugEmitter::dynamicArray(const DebugType *type) {
  SmallVector<uint64_t, 2> self = {DW_OP_push_object_address},
                           load = {DW_OP_deref}, zero = {DW_OP_lit0},
                           minus = {DW_OP_minus};
  DIExpressionAttr high = expression(context, {self,
                                               self,
                                               load,
                                               zero,
                                               {DW_OP_ne},
                                               self,
                                               load,
                                               {DW_OP_constu, type->size},
                                               minus,
                                               self,
                                               minus,
                                               {DW_OP_mul},
                                               {DW_OP_plus},
                                               load,
                                               self,
                                               load,
                                               zero,
                                               {DW_OP_eq},
                                               minus});
  DINodeAttr indices =
      DISubrangeAttr::get(context, {}, builder.getI64IntegerAttr(0), high, {});
  return composite(DW_TAG_array_type, {}, describe(asItem(type->base)),
                   type->size, indices, DIFlags::Zero,
                   expression(context, {self, load}));
}

/// MLIR has no attribute for an enumerator; the driver makes one of a member.
DITypeAttr DebugEmitter::enumeration(const DebugType &type) {
  SmallVector<DINodeAttr> members;
  for (const auto &[name, value] : type.enumerators)
    members.push_back(derived(DW_TAG_member, name, {}, 0, value));
  return composite(DW_TAG_enumeration_type,
                   type.name.empty() ? nullptr
                                     : builder.getStringAttr(type.name),
                   {}, type.size, members);
}

/// A debugger takes a set's range from its element, so that is an enumeration
/// of just this range. A value with no name shows as a number.
DITypeAttr DebugEmitter::set(const DebugType *type) {
  const DebugType *base = type->base;
  if (base->kind == DebugType::Kind::Character && type->size == 32)
    return derived(DW_TAG_set_type, type->name, describe(base), type->size);
  DebugType range = {.size = 4};
  llvm::copy_if(base->enumerators, std::back_inserter(range.enumerators),
                [&](const DebugType::Enumerator &enumerator) {
                  return enumerator.value >= type->low &&
                         enumerator.value <= type->high;
                });
  for (int64_t bound : {type->low, type->high})
    range.enumerators.push_back({std::to_string(bound), bound});
  return derived(DW_TAG_set_type, type->name, enumeration(range), type->size);
}

DITypeAttr DebugEmitter::describeAnew(const DebugType *type) {
  using Kind = DebugType::Kind;
  const DebugType *base = type->base;
  switch (type->kind) {
  case Kind::Pointer: {
    bool isRecord = base && base->kind == Kind::Record;
    DITypeAttr pointer =
        derived(DW_TAG_pointer_type, "",
                isRecord ? declare(base) : describe(base), type->size);
    return type->name.empty() ? pointer
                              : derived(DW_TAG_typedef, type->name, pointer, 0);
  }
  case Kind::Enumeration:
    return enumeration(*type);
  case Kind::Set:
    return set(type);
  case Kind::Array:
    return array(describe(asItem(base)), type->low,
                 builder.getI64IntegerAttr(type->high));
  case Kind::DynamicArray:
    return dynamicArray(type);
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
