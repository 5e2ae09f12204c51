// The text of a profile, which docs/profiles.md describes.

#include "passes/profile/Format.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace clsc {

constexpr unsigned formatVersion = 1;

std::string escapeForProfile(StringRef name) {
  std::string escaped;
  raw_string_ostream stream(escaped);
  printEscapedString(name, stream);
  return escaped;
}

std::string profileHeader(uint64_t fingerprint) {
  return formatv("clsc-profile {0}\nprogram {1:x-16}\n", formatVersion,
                 fingerprint);
}

/// Reads a line that holds `keyword` and a number.
static bool readNumber(StringRef line, StringRef keyword, unsigned radix,
                       uint64_t &number) {
  return line.consume_front(keyword) && line.consume_front(" ") &&
         !line.getAsInteger(radix, number);
}

static bool readCount(StringRef line, Profile::Count &entry) {
  auto [count, names] = line.split('\t');
  std::tie(entry.klass, entry.site) = names.split('\t');
  return !count.getAsInteger(10, entry.count) && !entry.klass.empty() &&
         !entry.site.empty();
}

std::optional<Profile>
parseProfile(StringRef text,
             function_ref<void(unsigned line, const Twine &)> complain) {
  text.consume_front("\xEF\xBB\xBF");
  unsigned number = 0;
  auto nextLine = [&] {
    StringRef line;
    std::tie(line, text) = text.split('\n');
    ++number;
    return line.rtrim('\r');
  };
  auto refuse = [&](unsigned line, const Twine &why) {
    complain(line, why);
    return std::nullopt;
  };

  uint64_t version = 0;
  if (!readNumber(nextLine(), "clsc-profile", 10, version))
    return refuse(0, "is not a profile");
  if (version != formatVersion)
    return refuse(number, "has version " + Twine(version) +
                              ", but this build reads only version " +
                              Twine(formatVersion));
  Profile profile;
  if (!readNumber(nextLine(), "program", 16, profile.fingerprint))
    return refuse(number, "is damaged: expected 'program' and a hash");

  uint64_t sum = 0;
  while (!text.empty()) {
    StringRef line = nextLine();
    if (uint64_t total = 0; readNumber(line, "total", 10, total)) {
      if (total != sum)
        return refuse(number, "is damaged: its counts add up to " + Twine(sum));
      if (!text.trim().empty())
        return refuse(number, "is damaged: text follows the total");
      return profile;
    }
    Profile::Count entry = {.line = number};
    if (!readCount(line, entry))
      return refuse(number, "is damaged: expected a count, a class and a site");
    if (entry.count > uint64_t{INT64_MAX} - sum)
      return refuse(number, "is damaged: the count is too large");
    sum += entry.count;
    profile.counts.push_back(entry);
  }
  return refuse(number, "is damaged: it ends before the total");
}

} // namespace clsc
