// Lets a nested routine be called through its bare address.

#include "frontend/pascal/check/Frames.h"

#include "frontend/pascal/check/Calls.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

namespace clsc::pascal {

void listFrameOf(Context &context, const RoutineSymbol *nested) {
  Activation *owner = context.at.activation;
  while (owner && owner->code != nested->enclosing)
    owner = owner->outer;
  if (!owner || std::exchange(owner->listsFrame, true))
    return;
  tree::Builder &build = context.build;
  Context::Detour detour(context);
  build.routine = owner->code;
  Node *link = build.addressOf(
      build.temporary(lower(context, context.systemType("clsc_frame_link"))));
  owner->prologue.insert(
      owner->prologue.begin(),
      callHelper(context, "clsc_list_frame", {link, build.frame(owner->code)}));
  owner->epilogue.push_back(callHelper(context, "clsc_unlist_frame", link));
  owner->isCleanupVisible = true;
}

std::optional<Operand> ownFrame(Context &context, const RoutineSymbol *routine,
                                Span where) {
  const Activation &activation = context.activation();
  if (routine->unit != context.system || !activation.hasNested ||
      routine->name->getKey() != "get_frame")
    return std::nullopt;
  Operand frame = makeValue(context.types.pointer,
                            context.build.frame(activation.code), where);
  frame.isCall = true;
  return frame;
}

} // namespace clsc::pascal
