// Follows classes through variables, parameters and results, to a fixed point.

#include "passes/analysis/Facts.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/ADT/TypeSwitch.h"

#include <deque>

using namespace mlir;

namespace clsc {
namespace {

/// A value, a variable, or a parameter or result that several calls share.
struct Node {
  PossibleClasses set;
  /// Each successor, with the classes that can take that edge.
  SmallVector<std::pair<Node *, PossibleClasses>, 0> edges;
  bool isQueued = false;
};

/// What all calls through one slot pass and get.
struct SlotNodes {
  SmallVector<Node *> arguments;
  Node *result = nullptr;
};

/// The analysis is insensitive to order and to call sites, but an edge carries
/// only what the `Facts` at its place allow. Whatever it does not follow, such
/// as a load from an array, may have any live class.
class TypeFlow : public ClassAnalysis {
public:
  explicit TypeFlow(const Reachability &program);

  PossibleClasses classesOf(Value value) const override {
    Node *node = values.lookup(value);
    return node ? node->set : anything;
  }

private:
  Node *makeNode();
  Node *nodeOf(Value value);
  Node *resultOf(func::FuncOp function);
  Node *variableAt(Value address);
  SlotNodes slotOf(cls::MethodCallOp call, const ClassInfo &owner);

  void add(Node *node, const PossibleClasses &set);
  void link(Node *from, Node *to, PossibleClasses filter);
  void flow(Value from, Node *to);
  void flow(ValueRange from, ValueRange to);

  void findVariables();
  void addUnknownCallers();
  void visit(Operation *op);
  void visitBranch(BranchOpInterface branch);
  void visitMethodCall(cls::MethodCallOp call);
  void solve();
  void narrowReassigned();

  const ClassHierarchy &hierarchy;
  const PossibleClasses anything;
  std::unique_ptr<ClassAnalysis> rapid;
  Facts facts;
  std::deque<Node> nodes;
  std::deque<Node *> queue;
  /// Only the values whose every source is an edge.
  DenseMap<Value, Node *> values;
  DenseMap<Operation *, Node *> results;
  DenseMap<Attribute, Node *> variables;
  DenseMap<std::tuple<Attribute, Attribute, size_t, int>, SlotNodes> slots;
};

} // namespace

static bool hasClass(Value value) {
  return isa<cls::RefType, cls::VmtType>(value.getType());
}

TypeFlow::TypeFlow(const Reachability &program)
    : ClassAnalysis(program), hierarchy(program.hierarchy),
      anything{program.liveClasses()}, rapid(createRapidTypeAnalysis(program)),
      facts(*rapid) {
  if (hierarchy.classes().empty())
    return;
  findVariables();
  addUnknownCallers();
  for (func::FuncOp function : program.functions())
    facts.walk(function, [&](Operation *op) { visit(op); });
  solve();
  narrowReassigned();
}

Node *TypeFlow::makeNode() {
  return &nodes.emplace_back(
      Node{{BitVector(hierarchy.classes().size()), false}, {}});
}

/// Null for a value that the analysis does not follow.
Node *TypeFlow::nodeOf(Value value) {
  if (!hasClass(value))
    return nullptr;
  Operation *op = value.getDefiningOp();
  auto load = dyn_cast_if_present<LLVM::LoadOp>(op);
  bool isFollowed =
      !op || (load && variableAt(load.getAddr())) ||
      isa<arith::SelectOp, func::CallOp, cls::AsOp, cls::MethodCallOp,
          cls::NewOp, cls::TryOp, cls::VmtOfOp>(op);
  if (!isFollowed)
    return nullptr;
  Node *&node = values[value];
  if (!node)
    node = makeNode();
  return node;
}

Node *TypeFlow::resultOf(func::FuncOp function) {
  Node *&node = results[function];
  if (!node) {
    node = makeNode();
    if (function.isExternal())
      add(node, anything);
  }
  return node;
}

Node *TypeFlow::variableAt(Value address) {
  auto global = address.getDefiningOp<cls::AddressOfOp>();
  return global ? variables.lookup(global.getSymbolAttr().getAttr()) : nullptr;
}

void TypeFlow::add(Node *node, const PossibleClasses &set) {
  if (node && node->set.unite(set) && !std::exchange(node->isQueued, true))
    queue.push_back(node);
}

void TypeFlow::link(Node *from, Node *to, PossibleClasses filter) {
  if (to)
    from->edges.emplace_back(to, std::move(filter));
}

void TypeFlow::flow(Value from, Node *to) {
  if (!to)
    return;
  if (!hasClass(from))
    return add(to, anything);
  if (Node *source = nodeOf(cls::stripCasts(from)))
    link(source, to, facts.classesOf(from));
  else
    add(to, facts.classesOf(from));
}

void TypeFlow::flow(ValueRange from, ValueRange to) {
  for (auto [source, target] : llvm::zip(from, to))
    flow(source, nodeOf(target));
}

/// A global is followed if its address is only ever loaded from and stored to.
void TypeFlow::findVariables() {
  auto isDirect = [](OpOperand &use) {
    auto store = dyn_cast<LLVM::StoreOp>(use.getOwner());
    return store ? store.getValue() != use.get()
                 : isa<LLVM::LoadOp>(use.getOwner());
  };
  llvm::MapVector<StringAttr, bool> isFollowed;
  for (func::FuncOp function : program.functions())
    function.walk([&](cls::AddressOfOp address) {
      isFollowed.try_emplace(address.getSymbolAttr().getAttr(), true)
          .first->second &= llvm::all_of(address->getUses(), isDirect);
    });
  for (auto [name, hasOnlyDirectUses] : isFollowed) {
    auto global = program.symbols.lookup<cls::GlobalOp>(name);
    if (!hasOnlyDirectUses || !global || !global.isPrivate() ||
        program.isInData(global))
      continue;
    cls::DataAttr data = global.getDataAttr();
    if (!data || !data.getAddresses().empty() ||
        data.getBytes().find_first_not_of('\0') != StringRef::npos)
      continue;
    Node *variable = variables[name] = makeNode();
    add(variable, {BitVector(hierarchy.classes().size()), true});
  }
}

void TypeFlow::addUnknownCallers() {
  auto passAnything = [&](ValueRange parameters) {
    for (Value parameter : parameters)
      add(nodeOf(parameter), anything);
  };
  for (Operation *op : program.escapedFunctions())
    if (auto function = cast<func::FuncOp>(op); !function.isExternal())
      passAnything(function.getArguments());

  for (unsigned number : program.liveClasses().set_bits()) {
    PossibleClasses self{BitVector(hierarchy.classes().size()), false};
    self.classes.set(number);
    for (auto table : hierarchy.classes()[number].op.getImplementations())
      for (FlatSymbolRefAttr name : table.getMethods()) {
        func::FuncOp method = program.function(name);
        if (!method || method.isExternal() || method.getNumArguments() == 0)
          continue;
        add(nodeOf(method.getArgument(0)), self);
        passAnything(method.getArguments().drop_front());
      }
  }
}

/// An argument that is the receiver has no node: each method gets the classes
/// that hold it in the slot.
SlotNodes TypeFlow::slotOf(cls::MethodCallOp call, const ClassInfo &owner) {
  ValueRange arguments = call.getArguments();
  bool passesReceiver =
      !arguments.empty() &&
      cls::stripCasts(arguments[0]) == cls::stripCasts(call.getReceiver());
  auto [entry, isNew] =
      slots.try_emplace({call.getOwnerAttr(), call.getSlotAttr(),
                         arguments.size(), passesReceiver});
  SlotNodes &slot = entry->second;
  if (!isNew)
    return slot;
  slot.result = makeNode();
  for (size_t index = 0; index < arguments.size(); ++index)
    slot.arguments.push_back(index == 0 && passesReceiver ? nullptr
                                                          : makeNode());

  unsigned index = hierarchy.slotIndex(call.getOwnerAttr(), call.getSlotAttr());
  for (auto &[method, holders] :
       groupByMethod(program, owner, index, program.liveClasses())) {
    if (!method)
      continue;
    link(resultOf(method), slot.result, anything);
    if (method.isExternal())
      continue;
    for (auto [node, parameter] :
         llvm::zip(slot.arguments, method.getArguments())) {
      if (node)
        link(node, nodeOf(parameter), anything);
      else
        add(nodeOf(parameter), {holders, false});
    }
  }
  return slot;
}

void TypeFlow::visitMethodCall(cls::MethodCallOp call) {
  Node *result = call.getResult() ? nodeOf(call.getResult()) : nullptr;
  const ClassInfo *owner = hierarchy.find(call.getOwnerAttr());
  if (!owner)
    return add(result, anything);
  SlotNodes slot = slotOf(call, *owner);
  for (auto [argument, node] : llvm::zip(call.getArguments(), slot.arguments))
    flow(argument, node);
  link(slot.result, result, anything);
}

void TypeFlow::visitBranch(BranchOpInterface branch) {
  for (auto [index, successor] : llvm::enumerate(branch->getSuccessors()))
    flow(branch.getSuccessorOperands(index).getForwardedOperands(),
         successor->getArguments());
}

void TypeFlow::visit(Operation *op) {
  llvm::TypeSwitch<Operation *>(op)
      .Case([&](func::CallOp call) {
        func::FuncOp callee = program.function(call.getCalleeAttr());
        if (!callee.isExternal())
          flow(call.getOperands(), callee.getArguments());
        for (Value result : call.getResults())
          if (Node *node = nodeOf(result))
            link(resultOf(callee), node, anything);
      })
      .Case([&](func::ReturnOp exit) {
        for (Value value : exit.getOperands())
          if (cls::isAddress(value.getType()))
            flow(value, resultOf(exit.getParentOp()));
      })
      .Case([&](cls::MethodCallOp call) { visitMethodCall(call); })
      .Case([&](cls::YieldOp yield) {
        flow(yield.getValues(), yield->getParentOp()->getResults());
      })
      .Case([&](arith::SelectOp select) {
        flow(select.getTrueValue(), nodeOf(select));
        flow(select.getFalseValue(), nodeOf(select));
      })
      .Case<cls::AsOp, cls::NewOp>(
          [&](auto copy) { flow(copy->getOperand(0), nodeOf(copy)); })
      .Case([&](cls::VmtOfOp read) {
        flow(read.getObject(), nodeOf(read));
        add(nodeOf(read), {program.reassignedClasses(), false});
      })
      .Case([&](LLVM::LoadOp load) {
        if (Node *variable = variableAt(load.getAddr()))
          link(variable, nodeOf(load), anything);
      })
      .Case([&](LLVM::StoreOp store) {
        flow(store.getValue(), variableAt(store.getAddr()));
      })
      .Case([&](BranchOpInterface branch) { visitBranch(branch); });
}

void TypeFlow::solve() {
  for (; !queue.empty(); queue.pop_front()) {
    Node *node = queue.front();
    node->isQueued = false;
    for (auto [successor, passing] : node->edges) {
      passing.intersect(node->set);
      add(successor, passing);
    }
  }
}

void TypeFlow::narrowReassigned() {
  BitVector flowing(reassigned.size());
  for (Value vmt : program.reassignedVmts()) {
    if (!vmt)
      return;
    flowing |= classesOf(cls::stripCasts(vmt)).classes;
  }
  reassigned &= flowing;
}

std::unique_ptr<ClassAnalysis>
createTypeFlowAnalysis(const Reachability &program) {
  return std::make_unique<TypeFlow>(program);
}

} // namespace clsc
