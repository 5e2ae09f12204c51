// Shrinks a cls module for as long as a test finds it interesting.

#include "dialect/Dialect.h"
#include "tools/cls-reduce/Reductions.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Reducer/Tester.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
namespace cl = llvm::cl;

static cl::OptionCategory category("cls-reduce options");
static cl::opt<std::string> input(cl::Positional, cl::Required,
                                  cl::desc("FILE"), cl::cat(category));
static cl::opt<std::string> output("o", cl::init("-"),
                                   cl::desc("Where to write the result"),
                                   cl::value_desc("file"), cl::cat(category));
static cl::opt<std::string>
    test("test", cl::Required, cl::value_desc("program"), cl::cat(category),
         cl::desc("Takes a module's file, and fails if it is interesting"));
static cl::list<std::string>
    testArguments("test-arg", cl::value_desc("argument"), cl::cat(category),
                  cl::desc("Goes to the test, before the file"));

static bool isInteresting(const Tester &tester, ModuleOp module) {
  ScopedDiagnosticHandler silence(module.getContext(), [](Diagnostic &) {});
  return succeeded(verify(module)) &&
         tester.isInteresting(module).first == Tester::Interestingness::True;
}

static size_t countChanges(ModuleOp module, clsc::Reduction reduction) {
  size_t count = 0;
  reduction(OwningOpRef<ModuleOp>(module.clone()).get(), [&] {
    ++count;
    return false;
  });
  return count;
}

/// Tries ever shorter runs of changes, and tells whether it kept any.
static bool reduce(OwningOpRef<ModuleOp> &module, clsc::Reduction reduction,
                   const Tester &tester) {
  bool hasShrunk = false;
  size_t count = countChanges(*module, reduction);
  for (size_t length = llvm::bit_ceil(count); length != 0; length /= 2) {
    for (size_t start = 0; start < count;) {
      OwningOpRef<ModuleOp> smaller = module->clone();
      size_t index = 0;
      reduction(*smaller, [&] { return index++ - start < length; });
      if (!isInteresting(tester, *smaller)) {
        start += length;
        continue;
      }
      module = std::move(smaller);
      count = countChanges(*module, reduction);
      hasShrunk = true;
    }
  }
  return hasShrunk;
}

static int fail(const llvm::Twine &message) {
  llvm::WithColor::error(llvm::errs(), "cls-reduce") << message << '\n';
  return 1;
}

int main(int argc, char **argv) {
  llvm::InitLLVM initialization(argc, argv);
  cl::HideUnrelatedOptions(category);
  cl::ParseCommandLineOptions(argc, argv, "cls test case reducer\n");

  DialectRegistry registry;
  clsc::cls::registerDialects(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler diagnostics(sources, &context);
  auto module = parseSourceFile<ModuleOp>(input, sources, &context);
  if (!module)
    return 1;

  llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName(test);
  if (!program || !llvm::sys::fs::can_execute(*program))
    return fail("cannot run '" + test + "'");
  Tester tester(*program, testArguments);
  if (!isInteresting(tester, *module))
    return fail("the test passes on '" + input + "'");

  for (bool hasShrunk = true; std::exchange(hasShrunk, false);)
    for (clsc::Reduction reduction : clsc::reductions())
      hasShrunk |= reduce(module, reduction, tester);

  if (llvm::Error error = llvm::writeToOutput(output, [&](raw_ostream &file) {
        module->print(file);
        return llvm::Error::success();
      }))
    return fail(llvm::toString(std::move(error)));
  return 0;
}
