// A class's virtual method table, and the tables that it points to.

#include "frontend/pascal/check/Classes.h"
#include "frontend/pascal/check/Lifetime.h"
#include "frontend/pascal/check/Lookup.h"
#include "frontend/pascal/check/Routines.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

namespace clsc::pascal {

void storeVmtField(Context &context, StructType *type, llvm::StringRef field,
                   Node *value) {
  if (FieldSymbol *symbol =
          findField(context, context.systemType("tvmt"), field))
    (void)type->klass->header.store(symbol->offset, value);
}

/// The address of short strings that follow each other without gaps.
static Node *shortStringAddress(Context &context,
                                llvm::ArrayRef<llvm::StringRef> texts) {
  std::string bytes;
  for (llvm::StringRef text : texts) {
    text = text.take_front(255);
    bytes += static_cast<char>(text.size()) + text.str();
  }
  return context.build.addressOf(context.build.constant(
      context.program.recordType(bytes.size(), 1), {bytes, {}}));
}

/// The class's own and inherited interfaces, nearest first.
static llvm::SmallVector<const ImplementedInterface *>
allInterfaces(StructType *type) {
  llvm::SmallVector<const ImplementedInterface *> all;
  for (StructType *holder = type; holder; holder = holder->parent)
    for (const ImplementedInterface &implemented : holder->interfaces)
      if (findImplementation(type, implemented.interface) == &implemented)
        all.push_back(&implemented);
  return all;
}

/// What a call of `method` runs on an instance of exactly `type`.
static RoutineSymbol *finalOverride(StructType *type, RoutineSymbol *method) {
  return method->isVirtual() ? type->slots[*method->slot] : method;
}

static tree::Routine *concreteCode(Context &context, RoutineSymbol *method) {
  return method->isAbstract ? nullptr : codeOf(context, method);
}

static tree::Routine *delegateGetter(Context &context,
                                     const ImplementedInterface &implemented) {
  StructType *owner = implemented.delegate->owner,
             *interface = implemented.interface;
  tree::Signature signature = {{lower(context, owner)},
                               context.program.pointerType()};
  return generate(context, {"delegate", owner, interface},
                  owner->name + "." + interface->name, signature,
                  [&context, owner, interface](tree::Nodes parameters) {
                    Operand value = objectToInterface(
                        context, makeValue(owner, parameters[0], {}),
                        interface);
                    return isCounted(interface) ? takeOwnership(context, value)
                                                : value.node;
                  });
}

static void defineInterfaces(Context &context, StructType *type) {
  tree::Builder &build = context.build;
  auto all = allInterfaces(type);
  if (all.empty())
    return;
  uint64_t word = context.target().pointerSize(), next = word;
  tree::Data table;
  table.storeInteger(0, word, all.size());
  bool isIrregular = false;
  for (const ImplementedInterface *implemented : all) {
    StructType *interface = implemented->interface;
    std::string name =
        interface->isCorba
            ? interface->identity.value_or("")
            : guidText(interface->identity.value_or(std::string(16, '\0')));
    if (!interface->isCorba)
      (void)table.store(
          next,
          build.addressOf(interfaceIdentity(context, interface, {}).node));
    (void)table.store(next + word, shortStringAddress(context, {name}));
    table.storeInteger(next + 2 * word, word, implemented->offset);
    if (implemented->delegate)
      table.addresses.push_back(
          {next + 3 * word, delegateGetter(context, *implemented)});
    next += 4 * word;
    isIrregular |= implemented->delegate ||
                   (!interface->isCorba &&
                    finalOverride(type, implemented->methods[0])->owner !=
                        context.systemType("tinterfacedobject"));
  }
  storeVmtField(context, type, "vintftable",
                build.addressOf(build.constant(
                    context.program.recordType(next, word), std::move(table))));
  storeVmtField(context, type, "vautotable", build.word(isIrregular));

  // An ancestor's table stays in the instance even if a delegate hides it.
  for (StructType *holder = type; holder; holder = holder->parent) {
    for (const ImplementedInterface &implemented : holder->interfaces) {
      auto &tables = type->klass->interfaces;
      if (implemented.delegate ||
          llvm::any_of(tables, [&](const tree::Implementation &other) {
            return other.interface == implemented.interface->interface;
          }))
        continue;
      tables.push_back(
          {implemented.interface->interface, implemented.offset, {}});
      for (RoutineSymbol *method : implemented.methods)
        tables.back().methods.push_back(
            concreteCode(context, finalOverride(type, method)));
    }
  }
}

/// Overrides one of the methods that System leaves to the compiler.
static tree::Routine *
fieldRoutine(Context &context, StructType *type, llvm::StringRef purpose,
             Node *(*body)(Context &, Node *, StructType *)) {
  tree::Signature signature = {{context.program.objectType(type->klass)},
                               context.program.voidType()};
  tree::Routine *code =
      generate(context, {purpose, type, nullptr},
               type->unit->name + "." + type->name + "." + purpose, signature,
               [&context, type, body](tree::Nodes parameters) {
                 return body(context, parameters[0], type);
               });
  code->isLibrary = true;
  return code;
}

static tree::Routine *slotCode(Context &context, StructType *type,
                               size_t index) {
  RoutineSymbol *method = type->slots[index];
  llvm::StringRef name = method ? method->name->getKey() : "";
  bool isFinalizer = !method || name == "clsc_finalize_fields";
  if (!isFinalizer && name != "clsc_initialize_fields")
    return concreteCode(context, method);
  bool isInherited = type->parent && type->parent->klass &&
                     llvm::none_of(type->fields, [](FieldSymbol *field) {
                       return isManaged(field->type);
                     });
  if (isInherited ||
      (!isFinalizer && type->parent && !hasFieldInitializers(type)))
    return slotCode(context, type->parent, index);
  return isFinalizer
             ? fieldRoutine(context, type, "finalize_fields", finalizeFields)
             : fieldRoutine(context, type, "initialize_fields",
                            initializeFields);
}

void defineVmt(Context &context, StructType *type) {
  tree::Builder &build = context.build;
  tree::Class *klass = type->klass;
  type->layOut();
  for (auto [index, slot] : llvm::enumerate(klass->slots))
    slot.method = slotCode(context, type, index);
  uint64_t word = context.target().pointerSize();
  auto size = static_cast<int64_t>(type->instanceSize);
  Node *parent = nullptr;
  if (klass->parent)
    parent = build.addressOf(build.constant(context.program.pointerType(),
                                            {"", {{0, klass->parent}}}));
  if (type->is(Kind::Object)) {
    klass->header.storeInteger(0, word, size);
    klass->header.storeInteger(word, word, -size);
    if (parent)
      (void)klass->header.store(2 * word, parent);
    return;
  }

  storeVmtField(context, type, "vinstancesize", build.word(size));
  storeVmtField(context, type, "vinstancesize2", build.word(-size));
  if (parent)
    storeVmtField(context, type, "vparentref", parent);
  storeVmtField(context, type, "vclassname",
                shortStringAddress(context, {type->name, type->unit->name}));
  defineInterfaces(context, type);
  context.reachedClasses.push_back(type);
}

} // namespace clsc::pascal
