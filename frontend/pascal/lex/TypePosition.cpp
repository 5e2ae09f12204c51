// Tells, from the tokens so far, whether a type or a value comes next.

#include "frontend/pascal/lex/TypePosition.h"

namespace clsc::pascal {

void TypePosition::enter(Section next) {
  // In a parameter list these keywords start no section.
  if (depth != 0)
    return;
  section = next;
  inValue = false;
}

void TypePosition::advance(Tok kind) {
  last = kind;
  switch (kind) {
  case Tok::LeftParen:
  case Tok::LeftBracket:
    ++depth;
    break;
  case Tok::RightParen:
  case Tok::RightBracket:
    depth -= depth != 0 ? 1 : 0;
    break;
  case Tok::Equal:
  case Tok::GreaterEqual: // as in `TList<T>=nil`
    inValue |= depth == 0 && section != Section::Types;
    break;
  case Tok::Semicolon:
    inValue &= depth != 0;
    break;
  case Tok::Type:
    enter(Section::Types);
    break;
  case Tok::Var:
  case Tok::Threadvar:
    enter(Section::Variables);
    break;
  case Tok::Const:
  case Tok::Resourcestring:
    enter(Section::Constants);
    break;
  case Tok::Procedure:
  case Tok::Function:
  case Tok::Constructor:
  case Tok::Destructor:
    if (section == Section::Code)
      enter(Section::Variables);
    break;
  case Tok::End:
    // A class or record may have had `var` and `const` sections of its own.
    if (section != Section::Code && !inRecordVariable)
      enter(Section::Types);
    inRecordVariable = false;
    break;
  case Tok::Record:
    inRecordVariable = section != Section::Types;
    break;
  case Tok::Begin:
  case Tok::Initialization:
  case Tok::Finalization:
    depth = 0;
    enter(Section::Code);
    break;
  default:
    break;
  }
}

bool TypePosition::allowsControlCharacter() const {
  switch (last) {
  case Tok::Identifier:
  case Tok::Nil:
  case Tok::Operator:
  case Tok::RightParen:
  case Tok::RightBracket:
  case Tok::Caret:
    return false;
  case Tok::Equal:
    return depth != 0 || !isInType();
  default:
    return !isInType();
  }
}

} // namespace clsc::pascal
