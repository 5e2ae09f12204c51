// What the passes did at each place in the source, and what they could not do.

#ifndef CLSC_LIB_DRIVER_REMARKS_H
#define CLSC_LIB_DRIVER_REMARKS_H

#include "lib/driver/Invocation.h"

#include "mlir/IR/MLIRContext.h"

#include <map>

namespace clsc {

/// Gathers the remarks of a context. A pass may run several times, so only its
/// last word on each op counts; each inlined copy of an op counts by itself.
class RemarkLog {
public:
  struct Entry {
    std::string file;
    unsigned line = 0, column = 0;
    std::string pass, outcome, function, message;
    bool isPassed = false;

    auto operator<=>(const Entry &other) const = default;
  };

  /// Listens only if the invocation asks for remarks or statistics.
  RemarkLog(mlir::MLIRContext &context, const Invocation &invocation);

  /// Prints what the invocation asks for.
  void print(llvm::raw_ostream &stream) const;

private:
  class Listener;

  void printStatistics(llvm::raw_ostream &stream) const;

  const Invocation &invocation;
  /// By location and pass.
  std::map<std::pair<const void *, std::string>, Entry> entries;
};

} // namespace clsc

#endif
