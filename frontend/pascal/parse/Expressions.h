// The grammar of expressions and constants.

#ifndef CLSC_FRONTEND_PASCAL_PARSE_EXPRESSIONS_H
#define CLSC_FRONTEND_PASCAL_PARSE_EXPRESSIONS_H

#include "frontend/pascal/check/Lookup.h"
#include "frontend/pascal/parse/Parser.h"

namespace clsc::pascal {

/// The result is not yet resolved.
Operand parseExpression(Parser &parser);
/// An expression with no relational operator.
Operand parseSimpleExpression(Parser &parser);
/// The designator that starts a statement.
Operand parseStatementStart(Parser &parser);
/// `(a, b, ...)`, or nothing if no parenthesis follows.
OperandList parseArguments(Parser &parser);
/// Any `.name`, `[...]`, `(...)` and `^` after `base`.
Operand parseSelectors(Parser &parser, Operand base);

/// Counts an operator or a selector towards the limit of its statement.
void countOperator(Parser &parser);

/// Resolved, and a constant or else invalid.
Operand parseConstant(Parser &parser, bool allowRelations = true);
Integer parseIntegerConstant(Parser &parser);
std::string parseStringConstant(Parser &parser);
/// The value of a typed constant, written at `offset` into `data`.
void parseInitializer(Parser &parser, Type *type, tree::Data &data,
                      uint64_t offset = 0);

/// An identifier, which may have a unit's name before it and type arguments
/// after it. Reports, and finds nothing, if it is not declared.
Found parseName(Parser &parser, Token &name, bool wantsType = false);

} // namespace clsc::pascal

#endif
