// What a compilation does to measure, explain or check its optimisations.

#ifndef CLSC_LIB_DRIVER_EXPERIMENT_H
#define CLSC_LIB_DRIVER_EXPERIMENT_H

#include "lib/driver/Remarks.h"
#include "passes/instrument/SiteTracker.h"

namespace mlir {
class PassManager;
} // namespace mlir

namespace clsc {

class Experiment {
public:
  struct Report {
    /// Empty for standard error.
    std::string path;
    std::string text;
  };

  Experiment(mlir::MLIRContext &context, const Invocation &invocation);

  /// The passes on either side of the optimisations. The second fails, with an
  /// error, if those leave nothing to look at.
  void addPassesBefore(mlir::PassManager &passes);
  mlir::LogicalResult addPassesAfter(mlir::PassManager &passes);

  /// These two are known once the passes have run. The first is for `--print`.
  const std::string &printout() const { return printed; }
  std::vector<Report> reports() const;

private:
  const Invocation &invocation;
  SiteTracker tracker;
  /// Only if the invocation asks for remarks or statistics.
  std::optional<RemarkLog> remarks;
  std::string printed;
  llvm::raw_string_ostream printStream{printed};
};

} // namespace clsc

#endif
