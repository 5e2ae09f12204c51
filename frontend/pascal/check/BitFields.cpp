// Reads and writes the parts of bitpacked records and arrays.

#include "frontend/pascal/check/Members.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

namespace clsc::pascal {

Operand makeBitField(Operand firstByte, Node *offset, unsigned width) {
  Pending bits;
  bits.bitOffset = offset;
  bits.bitWidth = width;
  firstByte.form = Operand::Form::BitField;
  firstByte.pending = std::make_shared<Pending>(std::move(bits));
  return firstByte;
}

/// Appends `each(byte, shift, isFirst)` for every byte that the field touches.
/// The field's bits start `shift` into the first; a later byte starts `shift`
/// bits into the field.
static void forEachByte(Context &context, const Operand &operand,
                        NodeList &steps,
                        llvm::function_ref<Node *(Node *, Node *, bool)> each) {
  tree::Builder &build = context.build;
  Operand field = stabilize(context, operand, steps);
  Node *offset = field.pending->bitOffset;
  unsigned width = field.pending->bitWidth;
  Node *start = build.binary(Op::And, offset, build.word(7));
  for (int64_t index = 0; 8 * index < width + 7; ++index) {
    Node *byte = build.element(
        field.node,
        build.binary(Op::Add,
                     build.binary(Op::ShiftRight, offset, build.word(3)),
                     build.word(index)),
        field.node->type);
    Node *shift = index
                      ? build.binary(Op::Subtract, build.word(8 * index), start)
                      : start;
    steps.push_back(
        index ? build.ifThen(build.compare(Op::Less, shift, build.word(width)),
                             each(byte, shift, false))
              : each(byte, shift, true));
  }
}

Operand readBitField(Context &context, const Operand &field) {
  tree::Builder &build = context.build;
  const tree::Type *bits = lower(context, context.types.qWord);
  Node *value = build.temporary(bits);
  NodeList steps = {build.zero(value)};
  forEachByte(
      context, field, steps, [&](Node *byte, Node *shift, bool isFirst) {
        return build.assign(
            value,
            build.binary(Op::Or, value,
                         build.binary(isFirst ? Op::ShiftRight : Op::ShiftLeft,
                                      build.convert(byte, bits), shift)));
      });
  Node *unused = build.word(64 - field.pending->bitWidth);
  Node *top = build.convert(build.binary(Op::ShiftLeft, value, unused),
                            context.program.intType(8, field.type->low < 0));
  return after(
      context, steps,
      makeValue(field.type,
                build.convert(build.binary(Op::ShiftRight, top, unused),
                              lower(context, field.type)),
                field.span));
}

Node *writeBitField(Context &context, const Operand &field,
                    const Operand &value) {
  tree::Builder &build = context.build;
  if (!field.isAssignable)
    return writablePlace(context, field);
  const tree::Type *bits = lower(context, context.types.qWord);
  Node *mask = build.integer(bits, (Integer{1} << field.pending->bitWidth) - 1);
  NodeList steps;
  Node *content = build.bind(
      build.binary(Op::And,
                   build.convert(readAs(context, value, field.type), bits),
                   mask),
      steps);
  forEachByte(
      context, field, steps, [&](Node *byte, Node *shift, bool isFirst) {
        auto inByte = [&](Node *whole) {
          return build.convert(
              build.binary(isFirst ? Op::ShiftLeft : Op::ShiftRight, whole,
                           shift),
              byte->type);
        };
        return build.assign(
            byte, build.binary(Op::Or,
                               build.binary(Op::And, byte,
                                            build.unary(Op::Not, inByte(mask))),
                               inByte(content)));
      });
  return build.block(steps);
}

} // namespace clsc::pascal
