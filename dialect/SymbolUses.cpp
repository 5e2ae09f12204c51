// Verifies the symbols that ops name. Every look-up goes through the cache.

#include "dialect/Ops.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "llvm/TargetParser/Triple.h"

using namespace mlir;

namespace clsc::cls {
namespace {

/// Looks up symbols for one op, and reports those of the wrong kind.
class Uses {
public:
  Uses(Operation *user, SymbolTableCollection &symbols)
      : user(user), symbols(symbols) {}

  Operation *find(FlatSymbolRefAttr name) {
    return symbols.lookupNearestSymbolFrom(user, name.getAttr());
  }

  template <typename... Kinds>
  Operation *require(FlatSymbolRefAttr name, StringRef kinds) {
    Operation *symbol = find(name);
    if (isa_and_present<Kinds...>(symbol))
      return symbol;
    user->emitOpError() << name << " is not " << kinds;
    return nullptr;
  }

  ClassOp klass(FlatSymbolRefAttr name) {
    return cast_if_present<ClassOp>(require<ClassOp>(name, "a class"));
  }

  InterfaceOp interface(FlatSymbolRefAttr name) {
    return cast_if_present<InterfaceOp>(
        require<InterfaceOp>(name, "an interface"));
  }

  func::FuncOp function(FlatSymbolRefAttr name) {
    return cast_if_present<func::FuncOp>(
        require<func::FuncOp>(name, "a function"));
  }

  /// Lowering finds the VMT inside an object through its declared class.
  bool hasClass(Value value) {
    auto type = dyn_cast<RefType>(value.getType());
    return !type || klass(type.getSymbol());
  }

  bool areClasses(ArrayAttr names) {
    return llvm::all_of(names.getAsRange<FlatSymbolRefAttr>(),
                        [&](FlatSymbolRefAttr name) { return klass(name); });
  }

  /// Whether a proper ancestor of `name` is `ancestor`. It ends on a cycle.
  bool descendsFrom(FlatSymbolRefAttr name, FlatSymbolRefAttr ancestor) {
    SmallPtrSet<Operation *, 16> seen;
    for (Operation *symbol = find(name); symbol && seen.insert(symbol).second;
         symbol = find(name)) {
      name = symbol->getAttrOfType<FlatSymbolRefAttr>("parent");
      if (!name || name == ancestor)
        break;
    }
    return !seen.empty() && name == ancestor;
  }

  uint64_t wordSize() {
    auto triple = user->getParentOp()->getAttrOfType<StringAttr>(attr::triple);
    return triple && llvm::Triple(triple.getValue()).isArch32Bit() ? 4 : 8;
  }

  LogicalResult verifyData(DataAttr data);
  LogicalResult verifySlot(Value receiver, FlatSymbolRefAttr owner,
                           StringAttr slot);
  LogicalResult verifyCounted(Value value);

private:
  Operation *user;
  SymbolTableCollection &symbols;
};

} // namespace

static bool holdsWord(uint64_t size, uint64_t offset, uint64_t wordSize) {
  return size >= wordSize && offset <= size - wordSize;
}

LogicalResult Uses::verifyData(DataAttr data) {
  if (!data || data.getAddresses().empty())
    return success();
  uint64_t word = wordSize();
  uint64_t firstFree = 0;
  for (AddressAttr address : data.getAddresses()) {
    if (address.getOffset() < firstFree ||
        !holdsWord(data.getSize(), address.getOffset(), word))
      return user->emitOpError()
             << "has no room for an address at offset " << address.getOffset();
    firstFree = address.getOffset() + word;
    if (!require<ClassOp, GlobalOp, func::FuncOp>(
            address.getTarget(), "a class, a global or a function"))
      return failure();
  }
  return success();
}

LogicalResult Uses::verifySlot(Value receiver, FlatSymbolRefAttr owner,
                               StringAttr slot) {
  std::optional<unsigned> index;
  if (isa<InterfaceType>(receiver.getType())) {
    InterfaceOp declaration = interface(owner);
    if (!declaration)
      return failure();
    index = declaration.findMethod(slot);
  } else {
    ClassOp declaration = klass(owner);
    if (!declaration)
      return failure();
    index = declaration.findSlot(slot);
  }
  if (!index)
    return user->emitOpError() << owner << " has no method " << slot;
  return success();
}

LogicalResult Uses::verifyCounted(Value value) {
  auto type = dyn_cast<InterfaceType>(value.getType());
  if (!type)
    return success();
  InterfaceOp declaration = interface(type.getSymbol());
  if (declaration && !declaration.getCounted())
    return user->emitOpError() << type.getSymbol() << " is not counted";
  return success(declaration != nullptr);
}

static LogicalResult verifyParent(ClassOp op, Uses &uses) {
  ClassOp parent = uses.klass(op.getParentAttr());
  if (!parent)
    return failure();
  auto self = FlatSymbolRefAttr::get(op.getSymNameAttr());
  if (uses.descendsFrom(self, self))
    return op.emitOpError("is its own ancestor");
  if (op.getSize() < parent.getSize())
    return op.emitOpError("is smaller than its parent");
  if (op.getVmtOffset() != parent.getVmtOffset() ||
      op.getHeaderSize() != parent.getHeaderSize())
    return op.emitOpError("must keep its parent's VMT offset and header size");
  ArrayRef<SlotAttr> inherited = parent.getSlots();
  if (!llvm::equal(inherited, op.getSlots().take_front(inherited.size()),
                   [](SlotAttr left, SlotAttr right) {
                     return left.getName() == right.getName();
                   }))
    return op.emitOpError("must list its parent's slots first");
  return success();
}

static LogicalResult verifyImplementation(ClassOp op, Uses &uses,
                                          ImplementationAttr implementation) {
  FlatSymbolRefAttr name = implementation.getInterface();
  InterfaceOp interface = uses.interface(name);
  if (!interface)
    return failure();
  if (implementation.getMethods().size() != interface.getMethods().size())
    return op.emitOpError() << "needs one method for each of " << name << "'s";
  if (implementation.getOffset() == op.getVmtOffset() ||
      !holdsWord(op.getSize(), implementation.getOffset(), uses.wordSize()))
    return op.emitOpError() << "has no room for the table of " << name;
  for (FlatSymbolRefAttr method : implementation.getMethods()) {
    if (!method)
      continue;
    func::FuncOp function = uses.function(method);
    if (!function)
      return failure();
    unsigned self =
        function.getNumArguments() && function.getArgAttr(0, attr::result);
    if (function.getNumArguments() <= self ||
        !isAddress(function.getArgumentTypes()[self]))
      return op.emitOpError() << method << " must take the object first";
  }
  return success();
}

LogicalResult ClassOp::verifySymbolUses(SymbolTableCollection &symbols) {
  Uses uses(*this, symbols);
  if (getParent() && failed(verifyParent(*this, uses)))
    return failure();
  if (!holdsWord(getSize(), getVmtOffset(), uses.wordSize()))
    return emitOpError("has no room for the address of its VMT");
  for (SlotAttr slot : getSlots())
    if (slot.getMethod() && !uses.function(slot.getMethod()))
      return failure();
  for (ImplementationAttr implementation : getImplementations())
    if (failed(verifyImplementation(*this, uses, implementation)))
      return failure();
  return uses.verifyData(getHeaderAttr());
}

LogicalResult InterfaceOp::verifySymbolUses(SymbolTableCollection &symbols) {
  if (!getParent())
    return success();
  Uses uses(*this, symbols);
  InterfaceOp parent = uses.interface(getParentAttr());
  if (!parent)
    return failure();
  auto self = FlatSymbolRefAttr::get(getSymNameAttr());
  if (uses.descendsFrom(self, self))
    return emitOpError("is its own ancestor");
  ArrayRef<Attribute> inherited = parent.getMethods().getValue();
  if (getMethods().getValue().take_front(inherited.size()) != inherited)
    return emitOpError("must list its parent's methods first");
  return success();
}

LogicalResult GlobalOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return Uses(*this, symbols).verifyData(getDataAttr());
}

LogicalResult AddressOfOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return success(Uses(*this, symbols)
                     .require<GlobalOp, func::FuncOp>(
                         getSymbolAttr(), "a global or a function"));
}

LogicalResult VmtAddrOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return success(Uses(*this, symbols).klass(getKlassAttr()));
}

LogicalResult TableAddrOp::verifySymbolUses(SymbolTableCollection &symbols) {
  ClassOp klass = Uses(*this, symbols).klass(getKlassAttr());
  if (klass && llvm::none_of(klass.getImplementations(), [&](auto entry) {
        return entry.getOffset() == getOffset();
      }))
    return emitOpError() << getKlassAttr() << " has no table at that offset";
  return success(klass);
}

LogicalResult DeleteOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return success(!getKlass() || Uses(*this, symbols).klass(getKlassAttr()));
}

LogicalResult FieldAddrOp::verifySymbolUses(SymbolTableCollection &symbols) {
  ClassOp owner = Uses(*this, symbols).klass(getOwnerAttr());
  if (owner && !owner.findField(getFieldAttr()))
    return emitOpError() << getOwnerAttr() << " has no field "
                         << getFieldAttr();
  return success(owner);
}

LogicalResult VmtOfOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return success(Uses(*this, symbols).hasClass(getObject()));
}

LogicalResult InterfaceOfOp::verifySymbolUses(SymbolTableCollection &symbols) {
  ClassOp owner = Uses(*this, symbols).klass(getOwnerAttr());
  if (owner && !owner.findImplementation(getInterfaceAttr()))
    return emitOpError() << getOwnerAttr() << " does not implement "
                         << getInterfaceAttr();
  return success(owner);
}

LogicalResult MethodAddrOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return Uses(*this, symbols)
      .verifySlot(getReceiver(), getOwnerAttr(), getSlotAttr());
}

LogicalResult MethodCallOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return Uses(*this, symbols)
      .verifySlot(getReceiver(), getOwnerAttr(), getSlotAttr());
}

LogicalResult RetainOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return Uses(*this, symbols).verifyCounted(getValue());
}

LogicalResult ReleaseOp::verifySymbolUses(SymbolTableCollection &symbols) {
  Uses uses(*this, symbols);
  if (!getDestroy())
    return uses.verifyCounted(getValue());
  func::FuncOp destroy = uses.function(getDestroyAttr());
  if (destroy && destroy.getFunctionType() !=
                     FunctionType::get(getContext(), getValue().getType(), {}))
    return emitOpError() << getDestroyAttr()
                         << " must take a pointer and return nothing";
  return success(destroy);
}

LogicalResult IsOp::verifySymbolUses(SymbolTableCollection &symbols) {
  Uses uses(*this, symbols);
  return success(uses.hasClass(getValue()) && uses.areClasses(getClasses()));
}

LogicalResult IsDynamicOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return success(Uses(*this, symbols).hasClass(getValue()));
}

LogicalResult ClassifyOp::verifySymbolUses(SymbolTableCollection &symbols) {
  Uses uses(*this, symbols);
  return success(uses.hasClass(getValue()) && uses.areClasses(getClasses()));
}

LogicalResult AsOp::verifySymbolUses(SymbolTableCollection &symbols) {
  Uses uses(*this, symbols);
  return success(uses.hasClass(getObject()) && uses.klass(getKlassAttr()));
}

LogicalResult AsDynamicOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return success(Uses(*this, symbols).hasClass(getObject()));
}

LogicalResult SupportsOp::verifySymbolUses(SymbolTableCollection &symbols) {
  Uses uses(*this, symbols);
  return success(uses.hasClass(getObject()) &&
                 uses.interface(getInterfaceAttr()));
}

LogicalResult UpcastOp::verifySymbolUses(SymbolTableCollection &symbols) {
  Uses uses(*this, symbols);
  FlatSymbolRefAttr from = declaredSymbol(getValue().getType());
  FlatSymbolRefAttr to = declaredSymbol(getType());
  // A type may outlive its class, as after `lower-objects`.
  if (from == to || !uses.find(from) || uses.descendsFrom(from, to))
    return success();
  return emitOpError() << to << " is not an ancestor of " << from;
}

} // namespace clsc::cls
