// The identities of interfaces, as text and as bytes.

#include "frontend/pascal/check/Classes.h"
#include "frontend/pascal/check/Strings.h"
#include "frontend/pascal/check/Types.h"
#include "frontend/pascal/check/Values.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace clsc::pascal {

std::optional<std::string> parseGuid(Context &context, const Operand &text) {
  static const llvm::Regex form(
      R"(^\{[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}\}$)");
  std::optional<Text> given = constantText(text);
  std::string digits = given ? recode(context, *given, false).bytes : "";
  if (!form.match(digits)) {
    if (!text.type->isError())
      context.error(
          text.span,
          "expected a GUID such as '{00000000-0000-0000-C000-000000000046}'");
    return std::nullopt;
  }
  llvm::erase_if(digits, [](char digit) { return !llvm::isHexDigit(digit); });
  std::string bytes = llvm::fromHex(digits);
  // The first three groups are little-endian numbers.
  for (auto [begin, end] : {std::pair(0, 4), {4, 6}, {6, 8}})
    std::reverse(bytes.begin() + begin, bytes.begin() + end);
  return bytes;
}

std::string guidText(llvm::StringRef bytes) {
  auto number = [&](size_t begin, size_t size) {
    llvm::StringRef part = bytes.substr(begin, size);
    return llvm::toHex(std::string(part.rbegin(), part.rend()));
  };
  return "{" + number(0, 4) + "-" + number(4, 2) + "-" + number(6, 2) + "-" +
         llvm::toHex(bytes.substr(8, 2)) + "-" + llvm::toHex(bytes.substr(10)) +
         "}";
}

static Operand guidOf(Context &context, const std::string &bytes, Span span) {
  Type *type = context.systemType("tguid");
  return {.isReadOnly = true,
          .type = type,
          .node = context.build.constant(lower(context, type), {bytes, {}}),
          .span = span};
}

Operand guidConstant(Context &context, const Operand &text) {
  std::optional<std::string> bytes = parseGuid(context, text);
  return bytes ? guidOf(context, *bytes, text.span)
               : context.invalid(text.span);
}

Operand interfaceIdentity(Context &context, StructType *interface, Span span) {
  if (interface->isCorba)
    return convert(
        context,
        textConstant(context, {interface->identity.value_or("")}, span),
        context.types.shortString);
  return guidOf(context, interface->identity.value_or(""), span);
}

} // namespace clsc::pascal
