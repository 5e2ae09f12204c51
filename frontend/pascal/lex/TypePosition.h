// Tells, from the tokens so far, whether a type or a value comes next.

#ifndef CLSC_FRONTEND_PASCAL_LEX_TYPEPOSITION_H
#define CLSC_FRONTEND_PASCAL_LEX_TYPEPOSITION_H

#include "frontend/pascal/lex/Token.h"

namespace clsc::pascal {

/// `^M` is a pointer type or a control character.
/// The parser cannot decide, since it records bodies that it has not parsed.
class TypePosition {
public:
  void advance(Tok kind);
  bool allowsControlCharacter() const;

private:
  enum class Section : uint8_t { Types, Variables, Constants, Code };

  bool isInType() const { return section != Section::Code && !inValue; }
  void enter(Section next);

  Section section = Section::Variables;
  Tok last = Tok::EndOfFile;
  unsigned depth = 0;
  /// Past the `=` that starts a constant or an initial value.
  bool inValue = false;
  /// In a record that is the type of a variable or a constant.
  bool inRecordVariable = false;
};

} // namespace clsc::pascal

#endif
