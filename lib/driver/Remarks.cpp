// What the passes did at each place in the source, and what they could not do.

#include "lib/driver/Remarks.h"

#include "mlir/IR/Remarks.h"
#include "llvm/Remarks/YAMLRemarkSerializer.h"
#include "llvm/Support/JSON.h"

#include <set>

using namespace clsc;
using namespace mlir;

class RemarkLog::Listener : public remark::detail::MLIRRemarkStreamerBase {
public:
  explicit Listener(RemarkLog &log) : log(log) {}

  void streamOptimizationRemark(const remark::detail::Remark &remark) override {
    Entry entry;
    if (auto at = remark.getLocation()->findInstanceOf<FileLineColLoc>()) {
      entry.file = at.getFilename().str();
      entry.line = at.getLine();
      entry.column = at.getColumn();
    }
    entry.pass = remark.getCategoryName();
    entry.outcome = remark.getRemarkName();
    entry.function = remark.getFunction();
    for (const remark::detail::Remark::Arg &part : remark.getArgs())
      entry.message += part.val;
    entry.isPassed = remark.getRemarkType() == llvm::remarks::Type::Passed;
    log.entries[{remark.getLocation().getAsOpaquePointer(), entry.pass}] =
        entry;
  }

private:
  RemarkLog &log;
};

RemarkLog::RemarkLog(MLIRContext &context, const Invocation &invocation)
    : invocation(invocation) {
  if (invocation.remarks.empty() && !invocation.statistics)
    return;
  remark::RemarkCategories categories;
  categories.passed = categories.missed = ".*";
  (void)remark::enableOptimizationRemarks(
      context, std::make_unique<Listener>(*this),
      std::make_unique<remark::RemarkEmittingPolicyAll>(), categories);
}

static void printText(const RemarkLog::Entry &entry, raw_ostream &stream) {
  stream << entry.file << ':' << entry.line << ':' << entry.column << ": "
         << (entry.isPassed ? "passed: " : "missed: ") << entry.message << " ["
         << entry.pass << " in " << entry.function << "]\n";
}

static void printYaml(const RemarkLog::Entry &entry, raw_ostream &stream) {
  llvm::remarks::Remark remark;
  remark.RemarkType = entry.isPassed ? llvm::remarks::Type::Passed
                                     : llvm::remarks::Type::Missed;
  remark.PassName = entry.pass;
  remark.RemarkName = entry.outcome;
  remark.FunctionName = entry.function;
  remark.Loc = {entry.file, entry.line, entry.column};
  remark.Args.emplace_back("String", entry.message);
  llvm::remarks::YAMLRemarkSerializer(stream).emit(remark);
}

void RemarkLog::printStatistics(raw_ostream &stream) const {
  llvm::json::Object passes;
  for (const Entry &entry : llvm::make_second_range(entries)) {
    llvm::json::Object &outcomes =
        *passes.try_emplace(entry.pass, llvm::json::Object())
             .first->second.getAsObject();
    int64_t count = outcomes.getInteger(entry.outcome).value_or(0);
    outcomes[entry.outcome] = count + 1;
  }
  stream << llvm::formatv("{0:2}\n", llvm::json::Value(std::move(passes)));
}

void RemarkLog::print(raw_ostream &stream) const {
  auto all = llvm::make_second_range(entries);
  if (!invocation.remarks.empty())
    for (const Entry &entry : std::set<Entry>(all.begin(), all.end()))
      (invocation.remarks == "yaml" ? printYaml : printText)(entry, stream);
  if (invocation.statistics)
    printStatistics(stream);
}
