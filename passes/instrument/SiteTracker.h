// Follows each site through a pipeline, to tell what became of it.

#ifndef CLSC_PASSES_INSTRUMENT_SITETRACKER_H
#define CLSC_PASSES_INSTRUMENT_SITETRACKER_H

#include "passes/instrument/Sites.h"

#include <deque>

namespace clsc {

class Reachability;

/// Inlining and specialisation copy a site. It has the last of these outcomes
/// that one of its surviving copies has.
enum class Outcome : uint8_t {
  /// A decided test, or code that cannot run.
  Removed,
  Direct,
  /// Tests choose among direct calls.
  Guarded,
  /// The same, with the dispatch behind them.
  GuardedWithFallback,
  /// A call still dispatches; a test or an allocation is still there.
  Kept,
};

struct TrackedSite {
  Site site;
  Outcome outcome = Outcome::Removed;
  /// The most methods that one copy calls directly.
  unsigned targets = 0;
  /// The last pass that took a copy out of a function and left the function.
  std::string removedBy = {};
  /// Why a construction is on the heap, if no pass can see its `cls.new`.
  std::string obstacle = {};
};

/// Marks the locations of the sites, which clones and inlined code inherit. So
/// it works with any pass that gives new ops the location of the old one.
class SiteTracker {
public:
  void begin(mlir::ModuleOp module);
  /// To be called after each pass. It does nothing outside `begin` and `end`.
  void observe(mlir::ModuleOp module, llvm::StringRef pass);
  /// Settles the outcomes, and takes the marks away.
  void end(mlir::ModuleOp module, const Reachability &program);

  llvm::ArrayRef<TrackedSite> sites() const { return tracked; }
  /// The site that an op at `loc` is or stands for, if any.
  static const TrackedSite *siteAt(mlir::Location loc);

  /// What a marked location points to.
  struct Mark {
    TrackedSite *site;
    /// How many direct calls have been made of this copy.
    unsigned targets;
    /// The op still is the site, and is not one of those that replaced it.
    bool isOpen;
    /// Where the last of those calls were made; null if there are none.
    mlir::StringAttr function;
  };

private:
  void noteDirectCalls(mlir::StringAttr function,
                       llvm::ArrayRef<mlir::Operation *> ops,
                       const mlir::SymbolTable &symbols);

  bool isActive = false;
  std::vector<TrackedSite> tracked;
  std::deque<Mark> marks;
  /// Each site that the last pass left, with the functions that hold it.
  llvm::DenseSet<std::pair<TrackedSite *, mlir::StringAttr>> holders;
  /// The direct calls that it left, as caller and callee.
  llvm::DenseSet<std::pair<mlir::StringAttr, mlir::StringAttr>> calls;
  /// For each function, those that have become part of it.
  llvm::DenseMap<mlir::StringAttr, llvm::SmallVector<mlir::StringAttr>> inlined;
};

} // namespace clsc

#endif
