// Sets that flow along edges, and the memory that they flow through.

#ifndef CLSC_PASSES_ANALYSIS_FLOWGRAPH_H
#define CLSC_PASSES_ANALYSIS_FLOWGRAPH_H

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"

#include <deque>

namespace clsc {

/// The solver behind the type-flow analysis. It knows nothing of the IR.
///
/// What an address may be is a set of tokens, and sets flow one way. Where a
/// raw pointer may point is a cell, and cells that meet become one, as in
/// Steensgaard's analysis.
class FlowGraph {
public:
  /// Equal sets are one `Set`, so most steps are a look-up of two numbers.
  enum class Set : uint32_t { Empty };
  enum class Node : uint32_t {};
  /// `None` is memory about which nothing is known.
  enum class Cell : uint32_t { None };

  /// What an edge does to a set, before it applies its filter.
  enum class Step : uint8_t {
    Copy,
    /// Every class becomes untracked, as a VMT is.
    Untrack,
    /// Every class becomes tracked, as a new instance is.
    Track,
    /// A foreign address becomes every untracked class, as when the address of
    /// a buffer is cast to an object.
    Forge,
  };

  /// `live` has a bit for each class.
  FlowGraph(const llvm::BitVector &live, unsigned functionCount);

  /// A class has two tokens. The tracked one stands for the instances that the
  /// graph has followed from where they were made.
  unsigned trackedToken(unsigned klass) const { return klass; }
  unsigned untrackedToken(unsigned klass) const { return classCount + klass; }
  unsigned nilToken() const { return 2 * classCount; }
  /// Memory that is no instance, or code that has no token.
  unsigned foreignToken() const { return nilToken() + 1; }
  unsigned functionToken(unsigned index) const {
    return nilToken() + 2 + index;
  }

  Set setOf(llvm::ArrayRef<unsigned> tokens);
  /// Both tokens of each of `classes`.
  Set setOfClasses(const llvm::BitVector &classes);
  Set unite(Set left, Set right);
  Set without(Set set, Set unwanted);
  const llvm::BitVector &tokensOf(Set set) const { return sets[size_t(set)]; }
  /// These two are indexed by class number.
  llvm::BitVector trackedClasses(Set set) const;
  llvm::BitVector untrackedClasses(Set set) const;

  Set everything() const { return all; }
  /// What code or memory outside the graph may give.
  Set unknown() const { return outside; }
  /// Collects what such code or memory is given.
  Node exposed() const { return {}; }

  Node makeNode(Set start = Set::Empty);
  Set at(Node node) const { return nodes[size_t(node)].set; }
  void add(Node node, Set set);
  void link(Node from, Node to, Set filter, Step step = Step::Copy);
  /// Tells whether there was anything to do.
  bool solve();

  Cell makeCell();
  /// Notes how the cell is read or written. One that is used in two ways, as
  /// for a number and an address, is opened.
  void access(Cell cell, const void *kind);
  Node contentOf(Cell cell);
  /// Where the raw pointers in the cell point.
  Cell pointeeOf(Cell cell);
  void unify(Cell left, Cell right);
  /// The cell's contents may be read and written unseen.
  void open(Cell cell);
  /// An address in the cell is moved by some offset.
  void step(Cell cell) { find(cell).isStepped = true; }
  /// Its address is no longer followed, which also opens it.
  void lose(Cell cell);
  bool isStepped(Cell cell) { return find(cell).isStepped; }
  bool isLost(Cell cell) { return find(cell).isLost; }

private:
  struct Edge {
    Node to;
    Set filter;
    Step step;
  };
  struct NodeInfo {
    Set set;
    bool isQueued = false;
    llvm::SmallVector<Edge, 1> edges = {};
  };
  struct CellInfo {
    Cell leader;
    Cell pointee = Cell::None;
    std::optional<Node> content = std::nullopt;
    const void *kind = nullptr;
    bool isOpen = false, isStepped = false, isLost = false;
  };

  Set intern(const llvm::BitVector &tokens);
  llvm::BitVector classesFrom(Set set, unsigned firstToken) const;
  Set carry(Set set, const Edge &edge);
  void enqueue(Node node);
  CellInfo &find(Cell cell);
  void openContent(Node content);

  const unsigned classCount, tokenCount;
  std::deque<llvm::BitVector> sets;
  llvm::DenseMap<llvm::ArrayRef<uintptr_t>, Set> interned;
  llvm::DenseMap<llvm::BitVector, Set> classSets;
  llvm::DenseMap<std::pair<Set, Set>, Set> unions, differences;
  llvm::DenseMap<std::tuple<Set, Set, Step>, Set> carried;
  Set all, outside, nil;
  std::deque<NodeInfo> nodes;
  std::deque<Node> queue;
  std::deque<CellInfo> cells;
};

} // namespace clsc

#endif
