// Rapid type analysis: the functions, globals and classes that a run can reach.

#include "passes/analysis/Reachability.h"
#include "passes/analysis/Addresses.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;

namespace clsc {

static bool isOnlyCompared(Value vmt) {
  return llvm::all_of(vmt.getUsers(), [](Operation *user) {
    if (isa<cls::CastOp, cls::UpcastOp>(user))
      return llvm::all_of(user->getUsers(), llvm::IsaPred<cls::EqualOp>);
    return isa<cls::EqualOp>(user);
  });
}

/// Whether `init` is the only op that can put an object at its address.
static bool initializesOwnLocal(cls::InitOp init) {
  Value address = init.getAddress();
  return address.getDefiningOp<cls::LocalOp>() &&
         llvm::all_of(address.getUsers(), [&](Operation *user) {
           return user == init || isa<LLVM::MemsetOp>(user);
         });
}

/// The object that `address` is a cast of, or null.
static Value objectAt(Value address) {
  while (!isa<cls::RefType>(address.getType())) {
    auto cast = address.getDefiningOp<cls::CastOp>();
    if (!cast || cast.getValue() == address)
      return {};
    address = cast.getValue();
  }
  return address;
}

/// For a write that may replace the VMT of an object, that object or that VMT.
static Value findPatch(Operation *write, const Reachability &program) {
  if (auto call = dyn_cast<func::CallOp>(write)) {
    auto moves = program.function(call.getCalleeAttr())
                     ->getAttrOfType<DenseI32ArrayAttr>(cls::attr::moves);
    // A copy of another object is a clone, which has its class already.
    bool copies =
        moves && moves.asArrayRef().equals({0, 1}) && call.getNumOperands() > 1;
    return copies && !objectAt(call.getOperand(0))
               ? objectAt(call.getOperand(1))
               : nullptr;
  }
  auto store = dyn_cast<LLVM::StoreOp>(write);
  if (!store)
    return objectAt(write->getOperand(0));
  // Stored as a class reference, it is far more likely to go to a variable.
  Value value = store.getValue();
  if (auto number = value.getDefiningOp<LLVM::PtrToIntOp>())
    value = number.getArg();
  Value vmt = cls::stripCasts(value);
  bool mayPatch = isa<cls::VmtType>(vmt.getType()) &&
                  isa<LLVM::LLVMPointerType>(value.getType()) &&
                  !isa_and_present<cls::AddressOfOp, cls::ElementsOp,
                                   cls::FieldAddrOp, cls::LocalOp, LLVM::GEPOp>(
                      store.getAddr().getDefiningOp());
  return mayPatch ? vmt : objectAt(store.getAddr());
}

Reachability::Reachability(Operation *module, AnalysisManager &analyses)
    : hierarchy(analyses.getAnalysis<ClassHierarchy>()),
      symbols(analyses.getAnalysis<SymbolTable>()),
      live(hierarchy.classes().size()), named(live), reassigned(live) {
  for (const ClassInfo &klass : hierarchy.classes()) {
    auto &uses = slotUses.emplace_back();
    for (cls::SlotAttr slot : klass.op.getSlots())
      uses.push_back(slot.getPinned() ? SlotUse::Published : SlotUse::None);
  }
  for (Operation &op : module->getRegion(0).front())
    if (isa<func::FuncOp, cls::GlobalOp>(op) &&
        !cast<SymbolOpInterface>(op).isPrivate())
      publish(&op);

  // Visiting a symbol adds to the list.
  for (size_t next = 0; next < reached.size();) {
    Operation *symbol = reached[next++];
    if (auto global = dyn_cast<cls::GlobalOp>(symbol)) {
      reachData(global.getDataAttr(), /*isHeader=*/false);
    } else if (auto klass = dyn_cast<cls::ClassOp>(symbol)) {
      visitClass(hierarchy.get(FlatSymbolRefAttr::get(klass.getSymNameAttr())));
    } else if (auto body = dyn_cast<func::FuncOp>(symbol);
               body && !body.isExternal()) {
      bodies.push_back(body);
      body.walk([&](Operation *op) { visit(op); });
    }
  }

  reassigned &= live;
  for (const ClassInfo &klass : hierarchy.classes())
    if (live[klass.number] &&
        live.find_first_in(klass.number + 1, klass.end) < 0)
      named.set(klass.number);
}

bool Reachability::isSlotUsed(const ClassInfo &klass, unsigned slot) const {
  return live[klass.number] && slotUses[klass.number][slot] != SlotUse::None;
}

bool Reachability::isSlotExposed(const ClassInfo &klass, unsigned slot) const {
  return slotUses[klass.number][slot] >= SlotUse::Addressed;
}

void Reachability::reach(Operation *symbol) { reached.insert(symbol); }

void Reachability::reachAddress(Operation *symbol) {
  reach(symbol);
  if (isa<func::FuncOp>(symbol))
    escaped.insert(symbol);
}

void Reachability::publish(Operation *symbol) {
  reachAddress(symbol);
  published.insert(symbol);
}

void Reachability::reachData(cls::DataAttr data, bool isHeader) {
  if (!data)
    return;
  for (cls::AddressAttr address : data.getAddresses()) {
    Operation *target = symbols.lookup(address.getTarget().getAttr());
    reachAddress(target);
    if (isHeader)
      published.insert(target);
    // A lone word is how a header links to the parent; more is a table.
    const ClassInfo *klass = hierarchy.find(address.getTarget());
    if (klass && data.getAddresses().size() > 1)
      named.set(klass->number);
  }
}

void Reachability::reachMethod(FlatSymbolRefAttr method, SlotUse use) {
  if (method && use == SlotUse::Called)
    reach(function(method));
  if (method && use == SlotUse::Addressed)
    reachAddress(function(method));
  if (method && use == SlotUse::Published)
    publish(function(method));
}

void Reachability::useSlot(const ClassInfo &top, unsigned slot, SlotUse use) {
  if (!visitedSlots.insert({&top, slot, uint8_t(use)}).second)
    return;
  for (const ClassInfo &klass : hierarchy.subtree(top)) {
    if (slot >= slotUses[klass.number].size())
      continue;
    SlotUse &known = slotUses[klass.number][slot];
    known = std::max(known, use);
    if (live[klass.number])
      reachMethod(klass.method(slot), use);
  }
}

void Reachability::useSlot(Value receiver, FlatSymbolRefAttr owner,
                           StringAttr slot, SlotUse use) {
  const ClassInfo *introducer = hierarchy.find(owner);
  if (!introducer) {
    if (use == SlotUse::Addressed)
      exposeTables();
    return;
  }
  unsigned index = hierarchy.slotIndex(owner, slot);
  const ClassInfo *stray = hierarchy.strayClass(receiver, owner);
  useSlot(*introducer, index, stray ? SlotUse::Published : use);
  if (stray)
    useSlot(*stray, index, SlotUse::Published);
}

/// Whether `offset` is read from memory, as the offset of a pinned slot is.
static bool isLoaded(Value offset) {
  Operation *op = offset.getDefiningOp();
  while (op && !isa<LLVM::LoadOp>(op) && op->getNumOperands() == 1)
    op = op->getOperand(0).getDefiningOp();
  return isa_and_present<LLVM::LoadOp>(op);
}

/// Arithmetic that leads past the header of a VMT may read any of its slots.
void Reachability::noteVmtArithmetic(Operation *step) {
  auto [base, offset] = splitAddress(step->getResult(0));
  Type type = cls::stripCasts(base).getType();
  const ClassInfo *declared = hierarchy.declaredClass(type);
  if (!isa<cls::VmtType>(type) || !declared)
    return;
  const ClassInfo &root = declared->root();
  if (offset ? *offset < int64_t(root.op.getHeaderSize())
             : llvm::all_of(step->getOperands().drop_front(), isLoaded))
    return;
  for (const ClassInfo &klass : hierarchy.subtree(root))
    for (size_t slot = slotUses[klass.number].size(); slot-- > 0;)
      useSlot(root, slot, SlotUse::Published);
}

void Reachability::exposeTables() {
  if (std::exchange(tableUse, SlotUse::Published) == SlotUse::Published)
    return;
  for (unsigned number : live.set_bits())
    visitClass(hierarchy.classes()[number]);
}

void Reachability::visitClass(const ClassInfo &klass) {
  live.set(klass.number);
  reachData(klass.op.getHeaderAttr(), /*isHeader=*/true);
  for (auto [index, use] : llvm::enumerate(slotUses[klass.number]))
    reachMethod(klass.method(index), use);
  // An interface may be cast to any other or handed to C, so no entry is idle.
  for (cls::ImplementationAttr table : klass.op.getImplementations())
    for (FlatSymbolRefAttr method : table.getMethods())
      reachMethod(method, tableUse);
}

void Reachability::noteReassignment(Operation *op) {
  Value anyLike;
  if (auto init = dyn_cast<cls::InitOp>(op)) {
    if (initializesOwnLocal(init))
      return;
    anyLike = vmtsInPlace.emplace_back(init.getVmt());
    if (auto vmt = cls::stripCasts(anyLike).getDefiningOp<cls::VmtAddrOp>()) {
      reassigned.set(hierarchy.get(vmt.getKlassAttr()).number);
      return;
    }
  } else {
    anyLike = findPatch(op, *this);
    if (!anyLike)
      return;
    vmtsInPlace.emplace_back();
  }
  if (const ClassInfo *declared = hierarchy.declaredClass(anyLike.getType()))
    reassigned.set(declared->root().number, declared->root().end);
  else
    reassigned.set();
}

void Reachability::visit(Operation *op) {
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](func::CallOp call) {
        reach(function(call.getCalleeAttr()));
        noteReassignment(call);
      })
      .Case([&](func::ConstantOp address) {
        publish(function(address.getValueAttr()));
      })
      .Case([&](cls::AddressOfOp address) {
        reachAddress(symbols.lookup(address.getSymbolAttr().getAttr()));
      })
      .Case([&](cls::ReleaseOp release) {
        reachMethod(release.getDestroyAttr(), SlotUse::Called);
      })
      .Case([&](cls::VmtAddrOp address) {
        if (isOnlyCompared(address))
          return;
        const ClassInfo &klass = hierarchy.get(address.getKlassAttr());
        named.set(klass.number);
        reach(klass.op);
      })
      .Case([&](cls::MethodCallOp call) {
        useSlot(call.getReceiver(), call.getOwnerAttr(), call.getSlotAttr(),
                SlotUse::Called);
      })
      .Case([&](cls::MethodAddrOp address) {
        useSlot(address.getReceiver(), address.getOwnerAttr(),
                address.getSlotAttr(), SlotUse::Addressed);
      })
      .Case([&](LLVM::GEPOp step) { noteVmtArithmetic(step); })
      .Case<cls::InitOp, LLVM::StoreOp, LLVM::MemcpyOp, LLVM::MemmoveOp>(
          [&](Operation *write) { noteReassignment(write); });
}

} // namespace clsc
