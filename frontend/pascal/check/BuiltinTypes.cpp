// The types that the compiler declares in System.

#include "frontend/pascal/check/Lookup.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

namespace clsc::pascal {

namespace {
class BuiltinDeclarer {
public:
  explicit BuiltinDeclarer(Context &context) : context(context) {}

  Type *named(llvm::StringRef name, Type *type) {
    if (type->name.empty())
      type->name = name;
    declare(context, makeSymbol<TypeSymbol>(
                         context, makeIdentifier(context, name), type));
    return type;
  }

  Type *ordinal(llvm::StringRef name, Kind kind, unsigned size, bool isSigned) {
    Type *type = makeType(context, kind, size, size);
    Integer count = Integer{1} << (8 * size);
    type->isSigned = isSigned;
    type->low = isSigned ? -count / 2 : 0;
    type->high = type->low + count - 1;
    if (kind == Kind::Boolean && isSigned)
      type->isCBoolean = true;
    else if (kind == Kind::Boolean)
      type->high = 1;
    return named(name, type);
  }

  Type *real(llvm::StringRef name, FloatForm form, unsigned size,
             unsigned alignment) {
    Type *type = makeType(context, Kind::Float, size, alignment);
    type->floatForm = form;
    type->isSigned = true;
    return named(name, type);
  }

  Type *longString(llvm::StringRef name, StringForm form, Type *element,
                   uint16_t page) {
    unsigned size = context.target().pointerSize();
    Type *type = makeType(context, Kind::String, size, size);
    type->element = element;
    type->stringForm = form;
    type->codePage = page;
    return named(name, type);
  }

  /// System declares the record that gives this type its layout.
  Type *laidOutAs(llvm::StringRef name, Kind kind, llvm::StringRef record,
                  FileForm form = FileForm::Untyped) {
    Type *type = makeType(context, kind, 0, 1);
    type->fileForm = form;
    type->element = context.types.untyped;
    type->pendingLayout = [&context = context, type, record] {
      Type *layout = context.systemType(record);
      type->byteSize = layout->size();
      type->byteAlignment =
          context.target().is64Bit() || type->isVariant() ? 8 : 4;
    };
    type->name = name;
    return name == "File" ? type : named(name, type);
  }

private:
  Context &context;
};
} // namespace

void declareBuiltinTypes(Context &context) {
  BuiltinTypes &types = context.types;
  types.error = makeType(context, Kind::Error, 1, 1);
  types.error->element = types.error->index = types.error;
  types.untyped = makeType(context, Kind::Untyped, 0, 1);
  BuiltinDeclarer add(context);
  bool is64Bit = context.target().is64Bit();

  types.shortInt = add.ordinal("ShortInt", Kind::Integer, 1, true);
  types.smallInt = add.ordinal("SmallInt", Kind::Integer, 2, true);
  types.longInt = add.ordinal("LongInt", Kind::Integer, 4, true);
  types.int64 = add.ordinal("Int64", Kind::Integer, 8, true);
  types.byte = add.ordinal("Byte", Kind::Integer, 1, false);
  types.word = add.ordinal("Word", Kind::Integer, 2, false);
  types.longWord = add.ordinal("LongWord", Kind::Integer, 4, false);
  types.qWord = add.ordinal("QWord", Kind::Integer, 8, false);
  types.sizeInt = is64Bit ? types.int64 : types.longInt;
  types.sizeUInt = is64Bit ? types.qWord : types.longWord;
  types.boolean = add.ordinal("Boolean", Kind::Boolean, 1, false);

  add.ordinal("Boolean16", Kind::Boolean, 2, false);
  add.ordinal("Boolean32", Kind::Boolean, 4, false);
  add.ordinal("Boolean64", Kind::Boolean, 8, false);
  add.ordinal("ByteBool", Kind::Boolean, 1, true);
  add.ordinal("WordBool", Kind::Boolean, 2, true);
  add.ordinal("LongBool", Kind::Boolean, 4, true);
  add.ordinal("QWordBool", Kind::Boolean, 8, true);
  types.ansiChar = add.ordinal("Char", Kind::Char, 1, false);
  types.wideChar = add.ordinal("WideChar", Kind::Char, 2, false);

  types.single = add.real("Single", FloatForm::Single, 4, 4);
  types.doubleFloat = add.real("Double", FloatForm::Double, 8, 8);
  if (context.target().isX86()) {
    types.extended = add.real("Extended", FloatForm::Extended, 10, 16);
    add.real("CExtended", FloatForm::Extended, is64Bit ? 16 : 12,
             is64Bit ? 16 : 4);
    types.comp = add.real("Comp", FloatForm::Comp, 8, 8);
  } else {
    types.extended = add.real("Extended", FloatForm::Double, 8, 8);
    add.real("CExtended", FloatForm::Double, 8, 8);
    types.comp = add.named("Comp", distinctType(context, types.int64));
  }
  add.named("Real", distinctType(context, types.doubleFloat));
  types.currency = add.real("Currency", FloatForm::Currency, 8, 8);

  types.pointer = add.named("Pointer", pointerTo(context, types.untyped));
  types.emptySet = makeType(context, Kind::Set, 4, 4);
  types.emptySet->element = types.untyped;
  types.shortString = add.named("ShortString", shortStringType(context, 255));
  types.openString = add.named("OpenString", shortStringType(context, 255));
  types.openString->isOpen = true;
  types.ansiString = add.longString("AnsiString", StringForm::Ansi,
                                    types.ansiChar, defaultCodePage);
  types.unicodeString = add.longString("UnicodeString", StringForm::Unicode,
                                       types.wideChar, utf16CodePage);
  types.wideString = add.longString("WideString", StringForm::Wide,
                                    types.wideChar, utf16CodePage);
  types.rawByteString = distinctType(context, types.ansiString);
  types.rawByteString->name = "RawByteString";
  types.rawByteString->codePage = rawCodePage;

  types.text = add.laidOutAs("Text", Kind::File, "textrec", FileForm::Text);
  types.typedFile =
      add.laidOutAs("TypedFile", Kind::File, "filerec", FileForm::Typed);
  types.untypedFile = add.laidOutAs("File", Kind::File, "filerec");
  types.variant = add.laidOutAs("Variant", Kind::Variant, "tvardata");
  types.oleVariant = add.laidOutAs("OleVariant", Kind::Variant, "tvardata");
  types.oleVariant->isOleVariant = true;

  for (bool value : {false, true}) {
    auto *symbol = makeSymbol<ConstantSymbol>(
        context, makeIdentifier(context, value ? "True" : "False"),
        types.boolean);
    symbol->value = ordinalConstant(context, types.boolean, value, {});
    declare(context, symbol);
  }
}

} // namespace clsc::pascal
