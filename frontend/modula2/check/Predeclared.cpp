// The pervasive names, and the part of SYSTEM that the compiler provides.

#include "frontend/modula2/check/Checker.h"

namespace clsc::modula2 {

using SymbolKind = Symbol::Kind;

Symbol &Checker::predeclare(Scope &scope, SymbolKind kind,
                            llvm::StringRef name) {
  return addSymbol(scope, kind, {TokenKind::Identifier, name});
}

void Checker::predeclareType(Scope &scope, const Type *type,
                             llvm::StringRef name) {
  predeclare(scope, SymbolKind::Type, name.empty() ? type->name : name).type =
      type;
}

void Checker::predeclare() {
  pervasive = &addScope(Scope::Kind::Pervasive, nullptr);
  errorSymbol = &symbols.emplace_back();
  errorSymbol->type = types.error;

  Type &proc = types.add(Kind::Procedure, program.pointerType(), "PROC");
  proc.signature = &signatures.emplace_back();
  Type &protection = types.addSubrange(types.cardinal, 0, 7);
  protection.name = "PROTECTION";
  for (const Type *type : std::initializer_list<const Type *>{
           types.boolean, types.character, types.integer, types.cardinal,
           types.longInteger, types.longCardinal, types.shortReal, types.real,
           types.longReal, types.shortComplex, types.complex, types.longComplex,
           types.bitset, types.addWhole("SHORTINT", 2, /*isSigned=*/true),
           types.addWhole("SHORTCARD", 2, /*isSigned=*/false), &proc,
           &protection})
    predeclareType(*pervasive, type);

  auto constant = [&](llvm::StringRef name, const Operand &value) {
    predeclare(*pervasive, SymbolKind::Constant, name).constant = value;
  };
  constant("FALSE", ordinalConstant(types.boolean, 0, {}));
  constant("TRUE", ordinalConstant(types.boolean, 1, {}));
  constant("NIL", {types.address, build.null(program.pointerType())});
  constant("INTERRUPTIBLE", ordinalConstant(&protection, protection.low, {}));
  constant("UNINTERRUPTIBLE",
           ordinalConstant(&protection, protection.high, {}));

  exitCode = program.addGlobal("clsc_exit_code", types.integer->layout, {});
  exitCode->linkage = tree::Linkage::External;
  Symbol &status = predeclare(*pervasive, SymbolKind::Variable, "ExitCode");
  status.type = types.integer;
  status.variable = exitCode;

  // NEW, DISPOSE and SIZE take the tags of variants too.
  constexpr unsigned many = 100;
  static constexpr Builtin standard[] = {
      {"ABS", &Checker::abs, 1, 1},
      {"CAP", &Checker::cap, 1, 1},
      {"CHR", &Checker::chr, 1, 1},
      {"CMPLX", &Checker::cmplx, 2, 2},
      {"DEC", &Checker::incOrDec, 1, 2},
      {"DISPOSE", &Checker::newOrDispose, 1, many},
      {"EXCL", &Checker::inclOrExcl, 2, 2},
      {"FLOAT", &Checker::toReal, 1, 1},
      {"HALT", &Checker::halt, 0, 1},
      {"HIGH", &Checker::high, 1, 1},
      {"IM", &Checker::complexPart, 1, 1},
      {"INC", &Checker::incOrDec, 1, 2},
      {"INCL", &Checker::inclOrExcl, 2, 2},
      {"INT", &Checker::toInteger, 1, 1},
      {"LENGTH", &Checker::length, 1, 1},
      {"LFLOAT", &Checker::toReal, 1, 1},
      {"MAX", &Checker::extreme, 1, 1},
      {"MIN", &Checker::extreme, 1, 1},
      {"NEW", &Checker::newOrDispose, 1, many},
      {"ODD", &Checker::odd, 1, 1},
      {"ORD", &Checker::ord, 1, 1},
      {"RE", &Checker::complexPart, 1, 1},
      {"SIZE", &Checker::size, 1, many},
      {"TRUNC", &Checker::trunc, 1, 1},
      {"VAL", &Checker::val, 2, 2}};
  for (const Builtin &builtin : standard)
    predeclare(*pervasive, SymbolKind::Builtin, builtin.name).builtin =
        &builtin;
}

void Checker::predeclareSystem(Scope &system) {
  predeclareType(system, types.address);
  predeclareType(system, types.byte);
  predeclareType(system, types.byte, "LOC");
  predeclareType(system, types.addStorage("WORD", 4));
  predeclareType(system, types.bitset);
  bool isWide = program.target.is64Bit();
  predeclareType(system, isWide ? types.longCardinal : types.cardinal,
                 "CSIZE_T");
  predeclareType(system, isWide ? types.longInteger : types.integer,
                 "CSSIZE_T");

  for (unsigned size : {1, 2, 4, 8}) {
    auto sized = [&](llvm::StringRef stem, unsigned factor = 8) {
      return strings.save(stem + llvm::Twine(factor * size));
    };
    predeclareType(system, types.addWhole(sized("INTEGER"), size, true));
    predeclareType(system, types.addWhole(sized("CARDINAL"), size, false));
    if (size > 1)
      predeclareType(system, types.addStorage(sized("WORD"), size));
    if (size < 8)
      predeclareType(system, types.addBitset(sized("BITSET"), 8 * size));
    if (size >= 4) {
      const Type *real = types.addReal(sized("REAL"), size);
      predeclareType(system, real);
      predeclareType(system, types.addComplex(sized("COMPLEX"), real));
    }
  }

  static constexpr Builtin procedures[] = {
      {"ADDADR", &Checker::moveAddress, 2, 2},
      {"ADR", &Checker::adr, 1, 1},
      {"CAST", &Checker::cast, 2, 2},
      {"DIFADR", &Checker::difadr, 2, 2},
      {"MAKEADR", &Checker::makeadr, 1, 1},
      {"ROTATE", &Checker::shiftOrRotate, 2, 2},
      {"SHIFT", &Checker::shiftOrRotate, 2, 2},
      {"SUBADR", &Checker::moveAddress, 2, 2}};
  for (const Builtin &builtin : procedures)
    predeclare(system, SymbolKind::Builtin, builtin.name).builtin = &builtin;
  for (llvm::StringRef name : {"SIZE", "TSIZE"})
    predeclare(system, SymbolKind::Builtin, name).builtin =
        pervasive->own("SIZE")->builtin;
}

} // namespace clsc::modula2
