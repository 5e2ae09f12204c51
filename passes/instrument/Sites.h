// The places where a program dispatches, tests a class or makes an object.

#ifndef CLSC_PASSES_INSTRUMENT_SITES_H
#define CLSC_PASSES_INSTRUMENT_SITES_H

#include "mlir/IR/BuiltinOps.h"

#include <string>
#include <vector>

namespace clsc {

enum class SiteKind : uint8_t {
  VirtualCall,
  InterfaceCall,
  TypeTest,
  Allocation,
  /// The call of a maker: a routine of the front end's that allocates and
  /// constructs.
  Construction,
  /// The maker's own `cls.new`, which stands nowhere in the source.
  AllocationInMaker,
};

struct Site {
  /// Valid until a pass changes the module. There are several where the front
  /// end repeats code, as it does a clean-up.
  llvm::SmallVector<mlir::Operation *, 1> ops;
  SiteKind kind = SiteKind::VirtualCall;
  mlir::StringAttr function;
  /// Its place among the sites of the function.
  unsigned ordinal = 0;
  /// As in "call of Shapes.TShape.Area".
  std::string description;
  mlir::Location loc;

  bool isCall() const { return kind <= SiteKind::InterfaceCall; }
  bool isAllocation() const { return kind >= SiteKind::Allocation; }
  /// Holds no position, so it outlasts edits that add or remove no site.
  std::string name() const;
};

/// Nothing unless `op` is a method call, a type test or a `cls.new`.
std::optional<SiteKind> siteKindOf(mlir::Operation *op);
/// In the order of the module.
std::vector<Site> findSites(mlir::ModuleOp module);

/// As in "shapes.pas:38:13"; "?" if there is no source.
std::string positionOf(mlir::Location loc);

} // namespace clsc

#endif
