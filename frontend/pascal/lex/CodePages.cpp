// Converts string constants between code pages and UTF-16LE.

#include "frontend/pascal/lex/CodePages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Process.h"

#include <iconv.h>

using namespace llvm;

namespace clsc::pascal {

/// The parts of ISO 8859 are numbered from here.
constexpr uint16_t isoPages = 28590;
constexpr uint16_t isoParts = 16;
constexpr uint16_t asciiPage = 20127;
constexpr uint16_t koi8rPage = 20866;
constexpr uint16_t koi8uPage = 21866;

static std::string iconvName(uint16_t page) {
  switch (page) {
  case 0:
    return "ISO-8859-1";
  case utf8CodePage:
    return "UTF-8";
  case asciiPage:
    return "ASCII";
  case koi8rPage:
    return "KOI8-R";
  case koi8uPage:
    return "KOI8-U";
  default:
    if (page > isoPages && page <= isoPages + isoParts)
      return "ISO-8859-" + utostr(page - isoPages);
    return "CP" + utostr(page);
  }
}

/// Each unit of `input` that has no equivalent becomes `replacement`.
static std::optional<std::string> convert(StringRef input, size_t unitSize,
                                          const std::string &from,
                                          const std::string &to,
                                          StringRef replacement) {
  iconv_t converter = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1)
    return std::nullopt;
  std::string source = input.str();
  std::string result(source.size() * 4, '\0');
  char *in = source.data();
  char *out = result.data();
  size_t inLeft = source.size();
  size_t outLeft = result.size();
  while (iconv(converter, &in, &inLeft, &out, &outLeft) == SIZE_MAX &&
         inLeft >= unitSize) {
    in += unitSize;
    inLeft -= unitSize;
    out = llvm::copy(replacement, out);
    outLeft -= replacement.size();
  }
  iconv_close(converter);
  result.resize(result.size() - outLeft);
  return result;
}

bool isKnownCodePage(uint16_t page) {
  return convert("", 1, iconvName(page), "UTF-16LE", "").has_value();
}

std::optional<uint16_t> codePageNamed(StringRef name) {
  if (name.equals_insensitive("utf8") || name.equals_insensitive("utf-8"))
    return utf8CodePage;
  if (name.equals_insensitive("koi8-r"))
    return koi8rPage;
  if (name.equals_insensitive("koi8-u"))
    return koi8uPage;
  uint16_t page = 0;
  bool isIso = name.consume_front("8859-");
  if ((!isIso && !name.consume_front_insensitive("cp")) ||
      name.getAsInteger(10, page) || page == 0)
    return std::nullopt;
  if (isIso)
    page += isoPages;
  return isKnownCodePage(page) ? std::optional(page) : std::nullopt;
}

uint16_t localeCodePage() {
  for (StringRef variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    std::string locale = sys::Process::GetEnv(variable).value_or("");
    StringRef name = StringRef(locale).split('.').second.split('@').first;
    name.consume_front_insensitive("iso");
    if (!locale.empty())
      return codePageNamed(name.ltrim('-')).value_or(utf8CodePage);
  }
  return utf8CodePage;
}

void appendUtf16(std::string &units, uint32_t codePoint) {
  auto append = [&](uint32_t unit) {
    units.push_back(static_cast<char>(unit));
    units.push_back(static_cast<char>(unit >> 8));
  };
  if (codePoint <= 0xFFFF) {
    append(codePoint);
    return;
  }
  append(0xD800 + ((codePoint - 0x10000) >> 10));
  append(0xDC00 + (codePoint & 0x3FF));
}

std::string toUtf16(StringRef bytes, uint16_t page) {
  // `#$A0` is no UTF-8, but is the character U+00A0.
  bool isLoneByte = page == utf8CodePage && bytes.size() == 1;
  if (page != 0 && !isASCII(bytes) && !isLoneByte)
    if (auto units =
            convert(bytes, 1, iconvName(page), "UTF-16LE", StringRef("?\0", 2)))
      return *units;
  std::string units;
  for (unsigned char byte : bytes)
    appendUtf16(units, byte);
  return units;
}

std::string fromUtf16(StringRef units, uint16_t page) {
  if (page != 0)
    if (auto bytes = convert(units, 2, "UTF-16LE", iconvName(page), "?"))
      return *bytes;
  std::string bytes;
  for (size_t index = 0; index + 1 < units.size(); index += 2)
    bytes.push_back(units[index + 1] == 0 ? units[index] : '?');
  return bytes;
}

} // namespace clsc::pascal
