// Designators: names, members, elements and properties.

#ifndef CLSC_FRONTEND_PASCAL_CHECK_MEMBERS_H
#define CLSC_FRONTEND_PASCAL_CHECK_MEMBERS_H

#include "frontend/pascal/check/Lookup.h"

namespace clsc::pascal {

/// What a name that was looked up stands for. Not for units, labels, generics.
Operand symbolOperand(Context &context, Found found, Span span);
/// What a member that is named alone is selected from.
Operand impliedReceiver(Context &context, const Environment &where, Span span);
/// The Self of the method around here, if there is one.
std::optional<Operand> selfOperand(Context &context, Span span);
/// `base.name`, where `base` is a value or a type name.
Operand selectMember(Context &context, const Operand &base, const Token &name);
/// The same for a known member. With `inheritedFrom`, binds methods statically
/// and seeks their overloads there.
Operand memberOperand(Context &context, const Operand &base, Symbol *member,
                      Span span, Type *inheritedFrom = nullptr,
                      Type *soughtIn = nullptr);
Operand reportHidden(Context &context, const Symbol *member, Span span);
Operand fieldOperand(Context &context, const Operand &base, FieldSymbol *field,
                     Span span);
/// The type whose members an operand of this type offers.
Type *memberHolder(Type *type);
/// Whether a receiver is a type name or a class reference, and so no instance.
bool isClassLevel(const Operand &receiver);

/// `base[indices]`.
Operand selectElement(Context &context, const Operand &base, Operands indices,
                      Span span);
/// `base[first..last]`, an open array.
Operand selectSlice(Context &context, const Operand &base, const Operand &first,
                    const Operand &last, Span span);
/// `pointer^`.
Operand dereference(Context &context, const Operand &pointer, Span span);

Operand readProperty(Context &context, const Operand &property);
Node *writeProperty(Context &context, const Operand &property,
                    const Operand &value);
Operand makeBitField(Operand firstByte, Node *offset, unsigned width);
Operand readBitField(Context &context, const Operand &field);
Node *writeBitField(Context &context, const Operand &field,
                    const Operand &value);

} // namespace clsc::pascal

#endif
