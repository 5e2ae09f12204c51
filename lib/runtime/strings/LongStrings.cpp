// The operations on AnsiString and UnicodeString.

#include "lib/runtime/strings/Strings.h"

namespace clsc::runtime {
namespace {

/// Leaves `string` unshared. `page` is for a string that was empty.
template <typename Char>
void setLength(Char *&string, SizeInt length, CodePage page) {
  if (length <= 0)
    return replace<Char>(string, nullptr);
  if (!string) {
    string = newString<Char>(length, page);
    return;
  }
  StringHeader *header = headerOf(string);
  if (header->count != 1) {
    Char *copy = newString<Char>(length, header->page);
    copyBytes(copy, string, min(length, header->length + 1) * sizeof(Char));
    return replace(string, copy);
  }
  size_t size = blockSizeFor<Char>(length);
  if (!suits(knownCapacity(header), size)) {
    void *block = header;
    header = static_cast<StringHeader *>(clsc_reallocate(&block, size));
    string = reinterpret_cast<Char *>(header + 1);
  }
  header->length = length;
  string[length] = 0;
}

/// `chars` must not lie in `string`.
template <typename Char>
void appendChars(Char *&string, const Char *chars, SizeInt count,
                 CodePage page) {
  SizeInt length = lengthOf(string);
  setLength(string, length + count, page);
  copyBytes(string + length, chars, count * sizeof(Char));
}

/// Neither is empty.
template <typename Char>
void append(Char *&string, const Char *tail) {
  SizeInt length = lengthOf(string), count = lengthOf(tail);
  bool isDoubled = string == tail;
  setLength(string, length + count, noPage);
  copyBytes(string + length, isDoubled ? string : tail, count * sizeof(Char));
}

template <typename Char>
Char *join(const Char *const *parts, SizeInt high, CodePage page) {
  SizeInt length = 0;
  const Char *last = nullptr;
  for (SizeInt index = 0; index <= high; ++index)
    if (parts[index]) {
      last = parts[index];
      length += lengthOf(last);
    }
  if (length == lengthOf(last))
    return shared(last);
  Char *result = newString<Char>(length, page);
  Char *out = result;
  for (SizeInt index = 0; index <= high; ++index) {
    SizeInt count = lengthOf(parts[index]);
    copyBytes(out, parts[index], count * sizeof(Char));
    out += count;
  }
  return result;
}

[[gnu::noinline]] char *joinMixedPages(const char *const *parts, SizeInt high,
                                       CodePage page) {
  char16_t *wide = nullptr;
  for (SizeInt index = 0; index <= high; ++index) {
    char16_t *part = clsc_unicode_from_ansi(parts[index]);
    clsc_unicode_append(&wide, part);
    releaseString(part);
  }
  char *result = clsc_ansi_from_wide(wide, lengthOf(wide), page);
  releaseString(wide);
  return result;
}

template <typename Char>
Char *copy(const Char *string, SizeInt index, SizeInt count) {
  if (!string)
    return nullptr;
  SizeInt start = max<SizeInt>(index, 1) - 1;
  return makeString(string + start, min(count, lengthOf(string) - start),
                    headerOf(string)->page);
}

/// Takes over `source`, whose reference keeps it apart from `string`.
template <typename Char>
void insert(Char *source, Char *&string, SizeInt index) {
  if (!source)
    return;
  SizeInt length = lengthOf(string), count = lengthOf(source);
  SizeInt start = min(max<SizeInt>(index, 1) - 1, length);
  setLength(string, length + count, headerOf(source)->page);
  memmove(string + start + count, string + start,
          (length - start) * sizeof(Char));
  copyBytes(string + start, source, count * sizeof(Char));
  releaseString(source);
}

template <typename Char>
void erase(Char *&string, SizeInt index, SizeInt count) {
  SizeInt length = lengthOf(string);
  if (index <= 0 || index > length || count <= 0)
    return;
  SizeInt start = index - 1;
  count = min(count, length - start);
  if (SizeInt after = length - start - count) {
    setLength(string, length, noPage);
    memmove(string + start, string + start + count, after * sizeof(Char));
  }
  setLength(string, length - count, noPage);
}

SizeInt compareInOnePage(const char *left, const char *right) {
  SizeInt common = min(lengthOf(left), lengthOf(right));
  int order = compareBytes(left, right, common);
  return order ? order : lengthOf(left) - lengthOf(right);
}

[[gnu::noinline]] SizeInt compareAsUtf8(const char *left, const char *right) {
  char *leftUtf8 = clsc_ansi_recode(left, utf8Page);
  char *rightUtf8 = clsc_ansi_recode(right, utf8Page);
  SizeInt order = compareInOnePage(leftUtf8, rightUtf8);
  releaseString(leftUtf8);
  releaseString(rightUtf8);
  return order;
}

} // namespace

extern "C" {

char *clsc_ansi_from_chars(const char *chars, SizeInt count, CodePage page) {
  return makeString(chars, count, pageForNew(page));
}

char *clsc_ansi_concat(const char *const *parts, SizeInt high, CodePage page) {
  const char *first = nullptr;
  for (SizeInt index = 0; index <= high; ++index) {
    const char *part = parts[index];
    if (!first)
      first = part;
    else if (part && pageOf(part) != pageOf(first)) [[unlikely]]
      return joinMixedPages(parts, high, page);
  }
  if (!first)
    return nullptr;
  char *result = join(parts, high, pageOf(first));
  if (page != noPage && resolve(page) != pageOf(first)) [[unlikely]]
    replace(result, clsc_ansi_recode(result, page));
  return result;
}

void clsc_ansi_append(char **string, const char *tail, CodePage page) {
  if (!tail)
    return;
  if (*string && pageOf(*string) == pageOf(tail) &&
      (page == noPage || resolve(page) == pageOf(tail))) [[likely]]
    return append(*string, tail);
  const char *parts[] = {*string, tail};
  replace(*string, clsc_ansi_concat(parts, 1, page));
}

void clsc_ansi_append_chars(char **string, const char *chars, SizeInt count,
                            CodePage page) {
  appendChars(*string, chars, count, pageForNew(page));
}

SizeInt clsc_ansi_compare(const char *left, const char *right) {
  if (!left || !right || pageOf(left) == pageOf(right)) [[likely]]
    return compareInOnePage(left, right);
  return compareAsUtf8(left, right);
}

void clsc_ansi_set_length(char **string, SizeInt length, CodePage page) {
  setLength(*string, length, pageForNew(page));
}

char *clsc_ansi_copy(const char *string, SizeInt index, SizeInt count) {
  return copy(string, index, count);
}

void clsc_ansi_insert(const char *source, char **string, SizeInt index) {
  insert(clsc_ansi_recode(source, *string ? pageOf(*string) : noPage), *string,
         index);
}

void clsc_ansi_delete(char **string, SizeInt index, SizeInt count) {
  erase(*string, index, count);
}

char16_t *clsc_unicode_from_wide(const char16_t *chars, SizeInt count) {
  return makeString(chars, count, utf16Page);
}

char16_t *clsc_unicode_concat(const char16_t *const *parts, SizeInt high) {
  return join(parts, high, utf16Page);
}

void clsc_unicode_append(char16_t **string, const char16_t *tail) {
  if (!*string)
    *string = shared(tail);
  else if (tail)
    append(*string, tail);
}

SizeInt clsc_unicode_compare(const char16_t *left, const char16_t *right) {
  SizeInt common = min(lengthOf(left), lengthOf(right));
  for (SizeInt index = 0; index < common; ++index)
    if (left[index] != right[index])
      return left[index] - right[index];
  return lengthOf(left) - lengthOf(right);
}

void clsc_unicode_set_length(char16_t **string, SizeInt length) {
  setLength(*string, length, utf16Page);
}

char16_t *clsc_unicode_copy(const char16_t *string, SizeInt index,
                            SizeInt count) {
  return copy(string, index, count);
}

void clsc_unicode_insert(const char16_t *source, char16_t **string,
                         SizeInt index) {
  insert(shared(source), *string, index);
}

void clsc_unicode_delete(char16_t **string, SizeInt index, SizeInt count) {
  erase(*string, index, count);
}

SizeInt clsc_wide_length(const char16_t *chars, SizeInt limit) {
  SizeInt length = 0;
  while (chars && length != limit && chars[length])
    ++length;
  return length;
}

} // extern "C"
} // namespace clsc::runtime
