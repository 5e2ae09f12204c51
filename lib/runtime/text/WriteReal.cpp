// Writes floats and Currency to text files.

#include "lib/runtime/numbers/Format.h"

namespace clsc::runtime {
extern "C" {

void clsc_write_float(Text *file, Extended value, int32_t width,
                      int32_t decimals, FloatKind kind) {
  ShortString text;
  clsc_str_float(value, width, decimals, kind, &text);
  clsc_write_chars(file, text.chars, text.length, width);
}

void clsc_iso_write_float(Text *file, Extended value, int32_t width,
                          int32_t decimals, FloatKind kind) {
  ShortString text;
  clsc_str_float(value, width, decimals, kind, &text);
  if (void *letter = memchr(text.chars, 'E', text.length))
    *static_cast<char *>(letter) = 'e';
  clsc_write_chars(file, text.chars, text.length, width);
}

void clsc_write_currency(Text *file, int64_t scaled, int32_t width,
                         int32_t decimals) {
  ShortString text;
  clsc_str_currency(scaled, width, decimals, &text);
  clsc_write_chars(file, text.chars, text.length, width);
}

} // extern "C"
} // namespace clsc::runtime
