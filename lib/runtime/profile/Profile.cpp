// Counts the classes at each site, for a program built with --profile-generate.

#include "lib/runtime/Runtime.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

namespace clsc::runtime {
namespace {

/// A site's counters form a list that only grows, at its end, so threads need
/// no lock. They come from libc, to stay out of the program's heap figures.
struct Counter {
  alignas(8) uint64_t count;
  Counter *next;
  uint32_t klass;
};

Counter **lists;
char *path;
const char *header, *siteNames;
const char **classNames;
uint32_t siteCount;

template <typename T>
T *orStop(T *memory) {
  if (memory)
    return memory;
  fputs("error: no memory is left for the profile\n", stderr);
  _exit(OutOfMemory);
}

template <typename T>
T *allocate(size_t count) {
  return orStop(static_cast<T *>(calloc(max<size_t>(count, 1), sizeof(T))));
}

template <typename... Arguments>
char *format(const char *pattern, Arguments... arguments) {
  char *text = nullptr;
  return orStop(asprintf(&text, pattern, arguments...) < 0 ? nullptr : text);
}

/// The program may change its folder before it ends.
char *absolutePath(const char *name) {
  char *folder = name[0] == '/' ? nullptr : getcwd(nullptr, 0);
  char *result = folder ? format("%s/%s", folder, name) : format("%s", name);
  free(folder);
  return result;
}

Counter *follow(Counter *const &link) {
  return __atomic_load_n(&link, __ATOMIC_ACQUIRE);
}

/// Other threads may still be counting, so each count is read only once.
bool writeTo(const char *name) {
  FILE *file = fopen(name, "w");
  if (!file)
    return false;
  fputs(header, file);
  uint64_t total = 0;
  const char *siteName = siteNames;
  for (uint32_t site = 0; site != siteCount; ++site) {
    for (Counter *at = follow(lists[site]); at; at = follow(at->next)) {
      uint64_t count = __atomic_load_n(&at->count, __ATOMIC_RELAXED);
      fprintf(file, "%" PRIu64 "\t%s\t%s\n", count, classNames[at->klass],
              siteName);
      total += count;
    }
    siteName += strlen(siteName) + 1;
  }
  fprintf(file, "total %" PRIu64 "\n", total);
  bool isIntact = !ferror(file);
  return fclose(file) == 0 && isIntact;
}

/// Replaces a file in one step. A link, a device or a pipe stays what it is.
void writeProfile() {
  struct stat status = {};
  bool isSpecial = lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
  char *draft = format("%s.%d.tmp", path, getpid());
  if (isSpecial ? !writeTo(path)
                : !writeTo(draft) || rename(draft, path) != 0) {
    fprintf(stderr, "error: cannot write the profile '%s': %s\n", path,
            strerror(errno));
    unlink(draft);
  }
  free(draft);
}

} // namespace

/// `sites` and `classes` hold names, each with a zero after it.
extern "C" void clsc_profile_start(const char *file, const char *firstLines,
                                   const char *sites, uint32_t numberOfSites,
                                   const char *classes,
                                   uint32_t numberOfClasses) {
  const char *chosen = getenv("CLSC_PROFILE");
  path = absolutePath(chosen && *chosen ? chosen : file);
  header = firstLines;
  siteNames = sites;
  siteCount = numberOfSites;
  lists = allocate<Counter *>(siteCount);
  classNames = allocate<const char *>(numberOfClasses);
  for (uint32_t number = 0; number != numberOfClasses; ++number) {
    classNames[number] = classes;
    classes += strlen(classes) + 1;
  }
  // Halt, run-time errors and unhandled exceptions all end in `exit`.
  atexit(writeProfile);
}

extern "C" void clsc_profile_count(uint32_t site, uint32_t klass) {
  for (Counter **link = &lists[site];;) {
    Counter *counter = follow(*link);
    if (!counter) {
      auto *fresh = allocate<Counter>(1);
      *fresh = {1, nullptr, klass};
      if (__atomic_compare_exchange_n(link, &counter, fresh, /*weak=*/false,
                                      __ATOMIC_RELEASE, __ATOMIC_ACQUIRE))
        return;
      free(fresh);
    }
    if (counter->klass == klass) {
      __atomic_fetch_add(&counter->count, 1, __ATOMIC_RELAXED);
      return;
    }
    link = &counter->next;
  }
}

} // namespace clsc::runtime
