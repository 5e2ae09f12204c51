// Converts string constants between code pages and UTF-16LE.

#ifndef CLSC_FRONTEND_PASCAL_LEX_CODEPAGES_H
#define CLSC_FRONTEND_PASCAL_LEX_CODEPAGES_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>
#include <string>

namespace clsc::pascal {

constexpr uint16_t utf8CodePage = 65001;

/// The page that `{$codepage}` calls `name`.
std::optional<uint16_t> codePageNamed(llvm::StringRef name);
/// The page of the locale that the environment names; UTF-8 if it names none.
uint16_t localeCodePage();
bool isKnownCodePage(uint16_t page);
/// Page 0 is Latin-1, as a source without a page is. What cannot be converted
/// becomes '?'.
std::string toUtf16(llvm::StringRef bytes, uint16_t page);
std::string fromUtf16(llvm::StringRef units, uint16_t page);
/// Appends one unit, or a surrogate pair.
void appendUtf16(std::string &units, uint32_t codePoint);

} // namespace clsc::pascal

#endif
