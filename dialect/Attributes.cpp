// The syntax and the verifiers of the cls dialect's attributes.

#include "dialect/Dialect.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace clsc::cls;

#include "dialect/Enums.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "dialect/Attributes.cpp.inc"

void ClsDialect::registerAttributes() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "dialect/Attributes.cpp.inc"
      >();
}

Attribute DataAttr::parse(AsmParser &parser, Type /*type*/) {
  SMLoc loc = parser.getCurrentLocation();
  uint64_t size = 0;
  std::string bytes;
  SmallVector<AddressAttr> addresses;
  auto parseAddress = [&] {
    return parser.parseCustomAttributeWithFallback(addresses.emplace_back());
  };
  if (parser.parseLess() || parser.parseInteger(size) ||
      (!parser.parseOptionalKeyword("bytes") && parser.parseString(&bytes)) ||
      (!parser.parseOptionalKeyword("addresses") &&
       parser.parseCommaSeparatedList(AsmParser::Delimiter::Square,
                                      parseAddress)) ||
      parser.parseGreater())
    return {};
  return parser.getChecked<DataAttr>(loc, parser.getContext(), size,
                                     StringRef(bytes), ArrayRef(addresses));
}

void DataAttr::print(AsmPrinter &printer) const {
  printer << '<' << getSize();
  if (!getBytes().empty()) {
    printer << " bytes ";
    printer.printString(getBytes());
  }
  if (!getAddresses().empty()) {
    printer << " addresses [";
    printer.printStrippedAttrOrType(getAddresses());
    printer << ']';
  }
  printer << '>';
}

LogicalResult DataAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                               uint64_t size, StringRef bytes,
                               ArrayRef<AddressAttr> addresses) {
  if (bytes.size() > size)
    return emitError() << "data has more bytes than its size";
  if (!llvm::is_sorted(addresses, [](AddressAttr left, AddressAttr right) {
        return left.getOffset() < right.getOffset();
      }))
    return emitError() << "addresses must be in rising order of offset";
  return success();
}

/// The generic parser would take a following colon for the string's type.
static ParseResult parseName(AsmParser &parser, StringAttr &name) {
  std::string text;
  if (parser.parseString(&text))
    return failure();
  name = parser.getBuilder().getStringAttr(text);
  return success();
}

Attribute FieldAttr::parse(AsmParser &parser, Type /*type*/) {
  StringAttr name;
  Type type;
  uint64_t offset = 0;
  if (parser.parseLess() || parseName(parser, name) ||
      parser.parseColonType(type) || parser.parseKeyword("at") ||
      parser.parseInteger(offset) || parser.parseGreater())
    return {};
  return get(parser.getContext(), name, type, offset);
}

void FieldAttr::print(AsmPrinter &printer) const {
  printer << '<' << getName() << " : " << getType() << " at " << getOffset()
          << '>';
}

Attribute SlotAttr::parse(AsmParser &parser, Type /*type*/) {
  StringAttr name;
  FlatSymbolRefAttr method;
  if (parser.parseLess() || parseName(parser, name) ||
      (!parser.parseOptionalEqual() && parser.parseAttribute(method)))
    return {};
  bool pinned = succeeded(parser.parseOptionalKeyword("pinned"));
  if (parser.parseGreater())
    return {};
  return get(parser.getContext(), name, method, pinned);
}

void SlotAttr::print(AsmPrinter &printer) const {
  printer << '<' << getName();
  if (getMethod())
    printer << " = " << getMethod();
  printer << (getPinned() ? " pinned>" : ">");
}

Attribute ImplementationAttr::parse(AsmParser &parser, Type /*type*/) {
  FlatSymbolRefAttr interface;
  uint64_t offset = 0;
  SmallVector<FlatSymbolRefAttr> methods;
  auto parseMethod = [&]() -> ParseResult {
    FlatSymbolRefAttr &method = methods.emplace_back();
    if (!parser.parseOptionalKeyword("abstract"))
      return success();
    return parser.parseAttribute(method);
  };
  if (parser.parseLess() || parser.parseAttribute(interface) ||
      parser.parseKeyword("at") || parser.parseInteger(offset) ||
      parser.parseCommaSeparatedList(AsmParser::Delimiter::Square,
                                     parseMethod) ||
      parser.parseGreater())
    return {};
  return get(parser.getContext(), interface, offset, methods);
}

void ImplementationAttr::print(AsmPrinter &printer) const {
  printer << '<' << getInterface() << " at " << getOffset() << " [";
  llvm::interleaveComma(getMethods(), printer, [&](FlatSymbolRefAttr method) {
    if (method)
      printer << method;
    else
      printer << "abstract";
  });
  printer << "]>";
}

LogicalResult
AggregateAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                      uint64_t size, uint64_t alignment,
                      ArrayRef<ScalarAttr> scalars) {
  if (!llvm::isPowerOf2_64(alignment))
    return emitError() << "alignment must be a power of two";
  for (ScalarAttr scalar : scalars) {
    Type type = scalar.getType();
    if (scalar.getOffset() >= size || !(type.isIntOrFloat() || isAddress(type)))
      return emitError() << scalar << " is not a scalar inside the aggregate";
  }
  return success();
}
