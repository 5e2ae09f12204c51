// The functions behind `print-analysis`.

#ifndef CLSC_PASSES_PRINTERS_PRINTERS_H
#define CLSC_PASSES_PRINTERS_PRINTERS_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/AnalysisManager.h"

namespace clsc {

struct PrintJob {
  mlir::ModuleOp module;
  mlir::AnalysisManager analyses;
  /// The name of a class analysis.
  llvm::StringRef analysis;
  llvm::raw_ostream &stream;
  /// Set by a printer that has reported an error.
  bool hasFailed = false;
};

/// The values of the option `what`.
llvm::SmallVector<llvm::StringRef> printerNames();

void printHierarchy(PrintJob &job);
void drawHierarchy(PrintJob &job);
void printCallGraph(PrintJob &job);
void drawCallGraph(PrintJob &job);

void printReceivers(PrintJob &job);
void printPrecision(PrintJob &job);
void printPrecisionAsCsv(PrintJob &job);

} // namespace clsc

#endif
