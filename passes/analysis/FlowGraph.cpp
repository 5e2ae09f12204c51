// Sets that flow along edges, and the memory that they flow through.

#include "passes/analysis/FlowGraph.h"

using namespace llvm;

namespace clsc {

using Cell = FlowGraph::Cell;
using Node = FlowGraph::Node;
using Set = FlowGraph::Set;

FlowGraph::FlowGraph(const BitVector &live, unsigned functionCount)
    : classCount(live.size()), tokenCount(functionToken(functionCount)) {
  intern(BitVector(tokenCount));
  all = intern(BitVector(tokenCount, true));
  nil = setOf(nilToken());
  SmallVector<unsigned> tokens{nilToken(), foreignToken()};
  for (unsigned klass : live.set_bits())
    tokens.push_back(untrackedToken(klass));
  outside = setOf(tokens);
  makeNode();
  lose(makeCell());
}

// Sets.

Set FlowGraph::intern(const BitVector &tokens) {
  if (auto known = interned.find(tokens.getData()); known != interned.end())
    return known->second;
  auto set = Set(sets.size());
  return interned[sets.emplace_back(tokens).getData()] = set;
}

Set FlowGraph::setOf(ArrayRef<unsigned> tokens) {
  BitVector bits(tokenCount);
  for (unsigned token : tokens)
    bits.set(token);
  return intern(bits);
}

Set FlowGraph::setOfClasses(const BitVector &classes) {
  if (classes.none())
    return Set::Empty;
  auto [entry, isNew] = classSets.try_emplace(classes);
  if (isNew) {
    SmallVector<unsigned> tokens;
    for (unsigned klass : classes.set_bits())
      tokens.append({trackedToken(klass), untrackedToken(klass)});
    entry->second = setOf(tokens);
  }
  return entry->second;
}

Set FlowGraph::unite(Set left, Set right) {
  if (left == right || left == Set::Empty || right == Set::Empty)
    return std::max(left, right);
  auto [entry, isNew] = unions.try_emplace(std::minmax(left, right));
  if (isNew)
    entry->second = intern(BitVector(tokensOf(left)) |= tokensOf(right));
  return entry->second;
}

Set FlowGraph::without(Set set, Set unwanted) {
  auto [entry, isNew] = differences.try_emplace({set, unwanted});
  if (isNew)
    entry->second = intern(BitVector(tokensOf(set)).reset(tokensOf(unwanted)));
  return entry->second;
}

BitVector FlowGraph::classesFrom(Set set, unsigned firstToken) const {
  BitVector classes = tokensOf(set);
  classes >>= firstToken;
  classes.resize(classCount);
  return classes;
}

BitVector FlowGraph::trackedClasses(Set set) const {
  return classesFrom(set, trackedToken(0));
}

BitVector FlowGraph::untrackedClasses(Set set) const {
  return classesFrom(set, untrackedToken(0));
}

// Nodes.

Node FlowGraph::makeNode(Set start) {
  nodes.push_back({start});
  return Node(nodes.size() - 1);
}

void FlowGraph::enqueue(Node node) {
  NodeInfo &info = nodes[size_t(node)];
  if (info.set != Set::Empty && !std::exchange(info.isQueued, true))
    queue.push_back(node);
}

void FlowGraph::add(Node node, Set set) {
  Set &known = nodes[size_t(node)].set;
  if (Set grown = unite(known, set); std::exchange(known, grown) != grown)
    enqueue(node);
}

void FlowGraph::link(Node from, Node to, Set filter, Step step) {
  nodes[size_t(from)].edges.push_back({to, filter, step});
  enqueue(from);
}

Set FlowGraph::carry(Set set, const Edge &edge) {
  if (edge.step == Step::Copy && edge.filter == all)
    return set;
  auto [entry, isNew] = carried.try_emplace({set, edge.filter, edge.step});
  if (!isNew)
    return entry->second;
  BitVector tokens = tokensOf(set);
  if (edge.step == Step::Forge && tokens[foreignToken()]) {
    bool mayBeNil = tokens[nilToken()];
    tokens |= tokensOf(outside);
    tokens[nilToken()] = mayBeNil;
  } else if (edge.step == Step::Track || edge.step == Step::Untrack) {
    tokens = trackedClasses(set) |= untrackedClasses(set);
    tokens.resize(tokenCount);
    tokens <<= edge.step == Step::Track ? trackedToken(0) : untrackedToken(0);
  }
  return entry->second = intern(tokens &= tokensOf(edge.filter));
}

bool FlowGraph::solve() {
  bool hadWork = !queue.empty();
  for (; !queue.empty(); queue.pop_front()) {
    NodeInfo &node = nodes[size_t(queue.front())];
    node.isQueued = false;
    for (const Edge &edge : node.edges)
      add(edge.to, carry(node.set, edge));
  }
  return hadWork;
}

// Cells.

Cell FlowGraph::makeCell() {
  return cells.emplace_back(CellInfo{Cell(cells.size())}).leader;
}

FlowGraph::CellInfo &FlowGraph::find(Cell cell) {
  for (;;) {
    CellInfo &info = cells[size_t(cell)];
    if (info.leader == cell)
      return info;
    cell = info.leader = cells[size_t(info.leader)].leader;
  }
}

void FlowGraph::access(Cell cell, const void *kind) {
  const void *known = std::exchange(find(cell).kind, kind);
  if (known && known != kind)
    open(cell);
}

void FlowGraph::openContent(Node content) {
  add(content, outside);
  link(content, exposed(), all);
}

Node FlowGraph::contentOf(Cell cell) {
  // Or whatever was stored there would seem likely to be loaded again.
  if (cell == Cell::None) {
    Node content = makeNode();
    openContent(content);
    return content;
  }
  CellInfo &info = find(cell);
  if (!info.content) {
    info.content = makeNode(nil);
    if (info.isOpen)
      openContent(*info.content);
  }
  return *info.content;
}

Cell FlowGraph::pointeeOf(Cell cell) {
  CellInfo &info = find(cell);
  if (info.pointee == Cell::None && cell != Cell::None) {
    info.pointee = makeCell();
    if (info.isOpen)
      lose(info.pointee);
  }
  return info.pointee;
}

void FlowGraph::open(Cell cell) {
  for (CellInfo *info = &find(cell); !std::exchange(info->isOpen, true);) {
    if (info->content)
      openContent(*info->content);
    info = &find(info->pointee);
    info->isLost = true;
  }
}

void FlowGraph::lose(Cell cell) {
  find(cell).isLost = true;
  open(cell);
}

void FlowGraph::unify(Cell left, Cell right) {
  while (left != Cell::None && right != Cell::None) {
    CellInfo &kept = find(left), &merged = find(right);
    if (&kept == &merged)
      return;
    if (merged.kind)
      access(left, merged.kind);
    if (kept.isOpen || merged.isOpen) {
      open(left);
      open(right);
    }
    merged.leader = kept.leader;
    kept.isStepped |= merged.isStepped;
    kept.isLost |= merged.isLost;
    if (kept.content && merged.content) {
      link(*kept.content, *merged.content, all);
      link(*merged.content, *kept.content, all);
    } else if (merged.content) {
      kept.content = merged.content;
    }
    if (kept.pointee == Cell::None || merged.pointee == Cell::None) {
      kept.pointee = std::max(kept.pointee, merged.pointee);
      return;
    }
    left = kept.pointee;
    right = merged.pointee;
  }
  lose(std::max(left, right));
}

} // namespace clsc
