// Tells the inliner how to treat the ops of the cls dialect.

#include "dialect/Ops.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Transforms/InliningUtils.h"

using namespace mlir;
using namespace clsc::cls;

namespace {

struct Inliner : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;

  bool isLegalToInline(Operation * /*op*/, Region * /*destination*/,
                       bool /*wouldBeCloned*/,
                       IRMapping & /*mapping*/) const final {
    return true;
  }

  bool isLegalToInline(Region * /*destination*/, Region * /*source*/,
                       bool /*wouldBeCloned*/,
                       IRMapping & /*mapping*/) const final {
    return true;
  }

  /// No terminator of ours returns, so each stays as it is.
  void handleTerminator(Operation * /*op*/, Block * /*after*/) const final {}

  /// The callee's only block ends in `cls.unreachable`, so any values will do.
  void handleTerminator(Operation *op, ValueRange results) const final {
    OpBuilder builder(op);
    for (Value result : results) {
      Type type = result.getType();
      if (isAddress(type))
        result.replaceAllUsesWith(NilOp::create(builder, op->getLoc(), type));
      else
        result.replaceAllUsesWith(
            LLVM::PoisonOp::create(builder, op->getLoc(), type));
    }
  }
};

} // namespace

void ClsDialect::registerInliner() { addInterfaces<Inliner>(); }
