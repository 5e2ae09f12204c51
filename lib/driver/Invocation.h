// What one run of clsc is asked to do.

#ifndef CLSC_LIB_DRIVER_INVOCATION_H
#define CLSC_LIB_DRIVER_INVOCATION_H

#include "frontend/source/Options.h"
#include "passes/Pipelines.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace clsc {

enum class Language : uint8_t { Pascal, Modula2, Mlir };

/// The forms that a program takes, in order.
enum class Stage : uint8_t {
  Cls,
  OptimizedCls,
  LlvmDialect,
  Llvm,
  Assembly,
  Object,
  Executable,
};

struct Invocation {
  enum class Action : uint8_t { Compile, Run, Help, Version };

  Action action = Action::Compile;
  Language language = Language::Pascal;
  Stage lastStage = Stage::Executable;
  /// The driver fills in the target, which stored IR may name.
  FrontEndOptions frontEnd;
  std::string targetName, cpu;
  /// The folder that holds clsc.
  std::string toolFolder;
  std::string output, dependencyFile;
  /// Zero for as many as the machine has.
  unsigned threads = 0;
  bool debug = false;
  std::vector<std::string> libraries, libraryFolders;
  std::vector<std::string> programArguments;
  PipelineOptions pipeline;
  std::optional<std::string> passPipeline;
  /// The form in which to print them: text or yaml. Empty for none.
  std::string remarks;
  bool statistics = false;
  bool checksOptimizations = false;
  std::vector<std::string> plugins;
  /// For the option parser that MLIR and LLVM share.
  std::vector<std::string> upstreamFlags;
};

llvm::Expected<Invocation> parseInvocation(llvm::ArrayRef<const char *> argv);
void printHelp(llvm::raw_ostream &stream);

} // namespace clsc

#endif
