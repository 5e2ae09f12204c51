// What the passes may assume of the runtime's routines.

#include "frontend/emit/RuntimeEffects.h"

#include "dialect/Dialect.h"

#include "mlir/IR/Builders.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace clsc::emit {

/// These are the starts of names, after `clsc_`.
static bool keepsCounts(StringRef name) {
  static constexpr StringLiteral starts[] = {"allocate",
                                             "ansi_compare",
                                             "ansi_concat",
                                             "ansi_copy",
                                             "ansi_equal",
                                             "ansi_from_",
                                             "arctan",
                                             "char_from_",
                                             "chars_length",
                                             "compare",
                                             "cos",
                                             "count_ones",
                                             "exp",
                                             "fetch_add",
                                             "fill",
                                             "find_chars",
                                             "free_block",
                                             "highest_one",
                                             "index",
                                             "int",
                                             "ln",
                                             "log2",
                                             "lowest_one",
                                             "move",
                                             "random",
                                             "reallocate",
                                             "rol",
                                             "round",
                                             "shift_",
                                             "short_",
                                             "sin",
                                             "str_",
                                             "swap",
                                             "tan",
                                             "trunc",
                                             "unicode_compare",
                                             "unicode_concat",
                                             "unicode_copy",
                                             "unicode_equal",
                                             "unicode_from_",
                                             "val_",
                                             "wide_"};
  return llvm::any_of(starts,
                      [&](StringRef start) { return name.starts_with(start); });
}

static SmallVector<int32_t, 2> movedAddresses(StringRef name) {
  constexpr int32_t result = -1;
  return llvm::StringSwitch<SmallVector<int32_t, 2>>(name)
      .Cases({"allocate", "allocate_zeroed"}, {result})
      .Cases({"array_copy", "array_from"}, {0, result})
      .Cases({"array_delete", "array_free", "array_set_length", "fill8",
              "free_block", "reallocate"},
             {0})
      .Case("move", {0, 1})
      .Default({});
}

void describeRuntimeRoutine(func::FuncOp function, bool isExternal) {
  Builder builder(function);
  StringRef name = function.getSymName();
  if (name.starts_with("System.StringRefCount"))
    function->getParentOp()->setAttr(cls::attr::readsCounts,
                                     builder.getUnitAttr());
  if (name.starts_with("System.TInterfacedObject."))
    function->setAttr(cls::attr::ownsCount, builder.getUnitAttr());
  if (!isExternal || !name.consume_front("clsc_"))
    return;
  if (keepsCounts(name))
    function->setAttr(cls::attr::keepsCounts, builder.getUnitAttr());
  if (SmallVector<int32_t, 2> moved = movedAddresses(name); !moved.empty())
    function->setAttr(cls::attr::moves, builder.getDenseI32ArrayAttr(moved));
}

} // namespace clsc::emit
