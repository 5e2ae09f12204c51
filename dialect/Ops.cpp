// The generated code of the ops, and the syntax of a class's members.

#include "dialect/Ops.h"

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace clsc::cls;

static ParseResult parseMembers(OpAsmParser &parser, DataAttr &header,
                                FieldsAttr &fields, SlotsAttr &slots,
                                ImplementationsAttr &implementations) {
  SmallVector<FieldAttr> fieldList;
  SmallVector<SlotAttr> slotList;
  SmallVector<ImplementationAttr> implementationList;
  auto parseEach = [&](StringRef keyword, auto &list) -> ParseResult {
    while (!parser.parseOptionalKeyword(keyword))
      if (parser.parseCustomAttributeWithFallback(list.emplace_back()))
        return failure();
    return success();
  };
  if (!parser.parseOptionalLBrace() &&
      ((!parser.parseOptionalKeyword("header") &&
        parser.parseCustomAttributeWithFallback(header)) ||
       parseEach("field", fieldList) || parseEach("slot", slotList) ||
       parseEach("implements", implementationList) || parser.parseRBrace()))
    return failure();
  MLIRContext *context = parser.getContext();
  fields = FieldsAttr::get(context, fieldList);
  slots = SlotsAttr::get(context, slotList);
  implementations = ImplementationsAttr::get(context, implementationList);
  return success();
}

static void printMembers(OpAsmPrinter &printer, Operation * /*op*/,
                         DataAttr header, FieldsAttr fields, SlotsAttr slots,
                         ImplementationsAttr implementations) {
  if (!header && fields.empty() && slots.empty() && implementations.empty())
    return;
  auto printEach = [&](StringRef keyword, auto list) {
    for (auto member : list) {
      printer.printNewline();
      printer << "  " << keyword << ' ';
      member.print(printer);
    }
  };
  printer << " {";
  if (header)
    printEach("header", ArrayRef(header));
  printEach("field", fields);
  printEach("slot", slots);
  printEach("implements", implementations);
  printer.printNewline();
  printer << '}';
}

#define GET_OP_CLASSES
#include "dialect/Ops.cpp.inc"
