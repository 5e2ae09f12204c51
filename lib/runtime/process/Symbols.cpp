// Finds the routine and the source line of an address in the running program.
//
// It reads the executable's file when first asked, and takes nothing from the
// heap, which may be what failed.

#include "lib/runtime/process/Symbols.h"
#include "lib/runtime/numbers/Format.h"
#include "lib/runtime/process/LineTable.h"

#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

namespace clsc::runtime {
namespace {

/// Null if the file cannot be read.
const uint8_t *image;

void mapImage() {
  int handle = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
  if (handle < 0)
    return;
  void *memory = mmap(nullptr, lseek(handle, 0, SEEK_END), PROT_READ,
                      MAP_PRIVATE, handle, 0);
  close(handle);
  if (memory != MAP_FAILED)
    image = static_cast<const uint8_t *>(memory);
}

template <typename T>
const T *at(size_t offset) {
  return reinterpret_cast<const T *>(image + offset);
}

/// Null if there is none.
const ElfW(Shdr) * findSection(const char *name) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, mapImage);
  if (!image)
    return nullptr;
  const auto *header = at<ElfW(Ehdr)>(0);
  const auto *sections = at<ElfW(Shdr)>(header->e_shoff);
  for (size_t index = 0; index < header->e_shnum; ++index) {
    const ElfW(Shdr) &section = sections[index];
    size_t names = sections[header->e_shstrndx].sh_offset;
    if (strcmp(at<char>(names + section.sh_name), name) == 0)
      return section.sh_flags & SHF_COMPRESSED ? nullptr : &section;
  }
  return nullptr;
}

const char *routineAt(uintptr_t address) {
  const ElfW(Shdr) *table = findSection(".symtab");
  const ElfW(Shdr) *names = findSection(".strtab");
  if (!table || !names)
    return nullptr;
  const auto *symbols = at<ElfW(Sym)>(table->sh_offset);
  for (size_t index = 0; index < table->sh_size / sizeof *symbols; ++index) {
    const ElfW(Sym) &symbol = symbols[index];
    if (ELF32_ST_TYPE(symbol.st_info) == STT_FUNC &&
        address - symbol.st_value < symbol.st_size)
      return at<char>(names->sh_offset + symbol.st_name);
  }
  return nullptr;
}

/// What a call returns to may belong to the next line, or the next routine.
uintptr_t callBefore(const void *returnAddress) {
  return reinterpret_cast<uintptr_t>(returnAddress) - 1;
}

void append(ShortString &text, const char *words) {
  append(text, words, static_cast<SizeInt>(strlen(words)));
}

} // namespace

bool isCallInProgram(const void *returnAddress) {
  // Only the names that the compiler makes have a dot.
  const char *name = routineAt(callBefore(returnAddress));
  return name ? strchr(name, '.') && strncmp(name, "clsc_", 5) != 0
              : !findSection(".symtab");
}

void appendAddress(ShortString &text, const void *address) {
  append(text, '$');
  for (int shift = 8 * sizeof address - 4; shift >= 0; shift -= 4) {
    size_t digit = reinterpret_cast<uintptr_t>(address) >> shift & 15;
    append(text, "0123456789ABCDEF"[digit]);
  }
}

void clsc_describe_address(const void *returnAddress, ShortString *result) {
  result->length = 0;
  append(*result, "  ");
  appendAddress(*result, returnAddress);
  uintptr_t call = callBefore(returnAddress);
  const char *routine = routineAt(call);
  if (!routine)
    return;
  append(*result, "  ");
  append(*result, routine, min<SizeInt>(strlen(routine), 150));
  const ElfW(Shdr) *lines = findSection(".debug_line");
  if (!lines)
    return;
  SourceLine place =
      findSourceLine(at<uint8_t>(lines->sh_offset), lines->sh_size, call);
  if (place.line == 0)
    return;
  append(*result, " at ");
  append(*result, place.file);
  append(*result, ':');
  IntegerText line(uint64_t{place.line});
  append(*result, line.chars(), line.length());
}

} // namespace clsc::runtime
