// What the passes did at each place in the source, and what they could not do.

#ifndef CLSC_LIB_DRIVER_REMARKS_H
#define CLSC_LIB_DRIVER_REMARKS_H

#include "lib/driver/Invocation.h"

#include "mlir/IR/MLIRContext.h"
#include "llvm/Support/JSON.h"

#include <map>

namespace clsc {

struct TrackedSite;

/// Gathers the remarks of a context. A pass may run several times, so only its
/// last word on each op counts; each copy of an op counts by itself.
class RemarkLog {
public:
  struct Entry {
    std::string file;
    unsigned line = 0, column = 0;
    /// Empty unless the remark is about a site.
    std::string site;
    std::string pass, outcome, function, message;
    bool isPassed = false;

    auto operator<=>(const Entry &other) const = default;
  };

  explicit RemarkLog(mlir::MLIRContext &context);

  /// Adds a remark for each of `sites` that no pass has spoken of.
  std::string print(llvm::ArrayRef<TrackedSite> sites, bool asYaml) const;
  /// By pass, then by outcome.
  llvm::json::Object countOutcomes() const;

private:
  class Listener;

  /// By location, function and pass.
  std::map<std::tuple<const void *, std::string, std::string>, Entry> entries;
  llvm::DenseSet<const TrackedSite *> explained;
};

} // namespace clsc

#endif
