// libFuzzer's hooks. Mutating by tokens and lines gets inputs past a parser.

#include "tools/fuzz/Fuzzer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <random>

using llvm::StringRef;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

namespace {

using Pieces = std::vector<StringRef>;

bool continuesWord(char c) { return llvm::isAlnum(c) || c == '_'; }

/// A word takes its sigil with it, as in `%value` and `$IFDEF`.
Pieces tokensOf(StringRef text) {
  Pieces tokens;
  for (text = text.ltrim(); !text.empty(); text = text.ltrim()) {
    size_t size = 1;
    if (text.front() == '\'' || text.front() == '"')
      size = std::min(text.find(text.front(), 1), text.find('\n')) + 1;
    else if (continuesWord(text.front()) ||
             StringRef("%@^!#$").contains(text.front()))
      size = text.find_if_not(continuesWord, 1);
    tokens.push_back(text.take_front(std::max<size_t>(size, 1)));
    text = text.drop_front(tokens.back().size());
  }
  return tokens;
}

/// The words that follow a colon or an arrow.
Pieces typesOf(StringRef text) {
  Pieces types;
  for (StringRef sign : {": ", "-> ", ": ("})
    for (StringRef rest : llvm::drop_begin(llvm::split(text, sign)))
      if (StringRef type = rest.substr(0, rest.find_first_of(" \n,;()"));
          !type.empty())
        types.push_back(type);
  return types;
}

/// Tokens of one kind can often stand for each other.
char kindOf(StringRef token) {
  char first = token.front();
  if (llvm::isDigit(first))
    return '0';
  if (llvm::isAlpha(first))
    return llvm::isUpper(first) ? 'A' : 'a';
  return token.size() > 1 ? first : '+';
}

class Mutator {
public:
  /// New material comes from `donor`.
  Mutator(StringRef text, StringRef donor, unsigned seed)
      : text(text), donor(donor), tokens(tokensOf(text)),
        donorTokens(tokensOf(donor)), random(seed) {}

  bool hasTokens() const { return !tokens.empty() && !donorTokens.empty(); }

  std::string mutate() {
    StringRef token = pick(tokens);
    switch (random() % 14) {
    case 0:
      return replace(token, "");
    case 1:
      return replace(token, " " + pick(donorTokens) + " ");
    case 2:
      return replace(token, token + " " + pickRun(donorTokens));
    case 3:
      return replace(pickRun(tokens), " " + pickRun(donorTokens) + " ");
    case 4:
      return replace(linesAround(pickRun(tokens), text), "");
    case 5:
    case 6:
      return replace(linesAround(token, text).take_front(0),
                     linesAround(pickRun(donorTokens), donor));
    case 7:
      return replace(pickLike("0", tokens).value_or(token), pickNumber());
    case 8:
    case 9:
      return replaceType();
    default:
      return replace(token, pickLike(token, donorTokens).value_or(""));
    }
  }

private:
  /// Changes a type wherever it stands, since IR repeats types at each use.
  std::string replaceType() {
    Pieces own = typesOf(text), others = typesOf(donor);
    if (own.empty() || others.empty())
      return "";
    StringRef old = pick(own);
    return llvm::join(llvm::split(text, old), pick(others));
  }

  StringRef pick(llvm::ArrayRef<StringRef> pieces) {
    return pieces[random() % pieces.size()];
  }

  StringRef pickRun(const Pieces &pieces) {
    size_t first = random() % pieces.size();
    size_t last = std::min(first + (random() % 8), pieces.size() - 1);
    return {pieces[first].begin(),
            static_cast<size_t>(pieces[last].end() - pieces[first].begin())};
  }

  std::optional<StringRef> pickLike(StringRef token, const Pieces &pieces) {
    auto alike =
        llvm::to_vector(llvm::make_filter_range(pieces, [&](StringRef piece) {
          return kindOf(piece) == kindOf(token);
        }));
    return alike.empty() ? std::nullopt : std::optional(pick(alike));
  }

  StringRef pickNumber() {
    return pick({"0", "1", "-1", "3", "64", "255", "256", "65536", "2147483647",
                 "-2147483648", "4294967296", "9223372036854775807",
                 "18446744073709551615", "1.0E400"});
  }

  static StringRef linesAround(StringRef part, StringRef whole) {
    size_t begin = whole.rfind('\n', part.begin() - whole.begin()) + 1;
    size_t end = whole.find('\n', part.end() - whole.begin());
    return whole.slice(begin, std::min(end, whole.size()) + 1);
  }

  std::string replace(StringRef part, const llvm::Twine &replacement) const {
    return (text.take_front(part.begin() - text.begin()) + replacement +
            text.drop_front(part.end() - text.begin()))
        .str();
  }

  StringRef text, donor;
  Pieces tokens, donorTokens;
  std::minstd_rand random;
};

/// Gives 0 if there is no mutation that fits.
size_t mutateInto(uint8_t *out, size_t room, StringRef text, StringRef donor,
                  unsigned seed) {
  Mutator mutator(text, donor, seed);
  std::string result = mutator.hasTokens() ? mutator.mutate() : "";
  if (result.size() > room)
    return 0;
  llvm::copy(result, out);
  return result.size();
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  clsc::fuzz::run(llvm::toStringRef({data, size}));
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t room, unsigned seed) {
  StringRef text = llvm::toStringRef({data, size});
  // One mutation in ten is libFuzzer's own, for the lexers.
  size_t newSize = seed % 10 ? mutateInto(data, room, text, text, seed) : 0;
  return newSize ? newSize : LLVMFuzzerMutate(data, size, room);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size,
                                            const uint8_t *donor,
                                            size_t donorSize, uint8_t *out,
                                            size_t room, unsigned seed) {
  return mutateInto(out, room, llvm::toStringRef({data, size}),
                    llvm::toStringRef({donor, donorSize}), seed);
}
// NOLINTEND(readability-identifier-naming)
