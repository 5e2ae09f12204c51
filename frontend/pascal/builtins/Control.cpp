// Exit, Break, Continue, Fail and Assert.

#include "frontend/pascal/builtins/Support.h"
#include "frontend/pascal/check/Routines.h"
#include "frontend/pascal/check/Strings.h"

#include "llvm/Support/Path.h"

using namespace llvm;

namespace clsc::pascal {

static Operand checkExit(Context &context, Span call, Operands arguments) {
  const Operand *result = arguments.empty() ? nullptr : &arguments.front();
  return statementOf(context, exitRoutine(context, result, call), call);
}

template <bool ToNextRound>
static Operand checkLeave(Context &context, Span call, Operands) {
  return statementOf(context, leaveLoop(context, ToNextRound, call), call);
}

static Operand checkFail(Context &context, Span call, Operands) {
  return statementOf(context, failConstructor(context, call), call);
}

static Operand checkAssert(Context &context, Span call, Operands arguments) {
  auto text = [&](StringRef bytes) {
    return textConstant(context, {bytes.str()}, call);
  };
  Node *holds = condition(context, arguments[0]);
  Operand message =
      convert(context, arguments.size() == 2 ? arguments[1] : text(""),
              context.types.shortString);
  if (!context.switches().assertions)
    return statementOf(context, {}, call);
  Position position = context.program.sources.position(call.begin);
  Operand report =
      callSystem(context, "clsc_assert_failed",
                 {message, text(sys::path::filename(position.path)),
                  integerConstant(context, position.line, call)},
                 call);
  tree::Builder &build = context.build;
  return statementOf(
      context,
      build.ifRarely(build.unary(Op::Not, holds), discard(context, report)),
      call);
}

void declareControlIntrinsics(Context &context) {
  declareFunction<checkExit, 0, 1>(context, "Exit");
  declareFunction<checkLeave<false>, 0>(context, "Break");
  declareFunction<checkLeave<true>, 0>(context, "Continue");
  declareFunction<checkFail, 0>(context, "Fail");
  declareFunction<checkAssert, 1, 2>(context, "Assert");
}

} // namespace clsc::pascal
