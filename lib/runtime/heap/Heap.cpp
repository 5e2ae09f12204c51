// The allocator's slow paths: refilling a thread's lists, large blocks, and
// the program's own memory manager.

#include "lib/runtime/heap/Depot.h"

#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/single_threaded.h>
#include <unistd.h>

namespace clsc::runtime {

__thread FreeList clsc_free_lists[classCount];
const MemoryManager *clsc_memory_manager;
Boolean clsc_heap_may_return_nil;

namespace {

constexpr size_t listBytes = 32768;

/// Serves the default manager while the program's own one calls on it.
__thread FreeList hiddenLists[classCount];
/// A list's length and room add up to this, so the fast paths count only one.
__thread size_t listLimits[classCount];
__thread bool flushesAtExit;
size_t largeBytes;

FreeList &listOf(size_t sizeClass) {
  return (clsc_memory_manager ? hiddenLists : clsc_free_lists)[sizeClass];
}

size_t lengthOf(size_t sizeClass) {
  return listLimits[sizeClass] - listOf(sizeClass).room;
}

void flush(size_t sizeClass) {
  FreeList &list = listOf(sizeClass);
  if (list.head)
    giveBatch(sizeClass, {list.head, lengthOf(sizeClass)});
  list = {};
  listLimits[sizeClass] = 0;
}

void flushAll() {
  for (size_t sizeClass = 1; sizeClass < classCount; ++sizeClass)
    flush(sizeClass);
}

/// Also for threads that a C library started.
void flushAtThreadExit() {
  static pthread_key_t key;
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, [] {
    guardDepotAgainstFork();
    pthread_key_create(&key, [](void *) {
      flushesAtExit = false;
      flushAll();
    });
  });
  flushesAtExit = true;
  pthread_setspecific(key, &key);
}

void startList(size_t sizeClass, Batch batch) {
  if (!__libc_single_threaded && !flushesAtExit)
    flushAtThreadExit();
  size_t room = listBytes / (sizeClass * granule);
  listOf(sizeClass) = {batch.head, room};
  listLimits[sizeClass] = batch.length + room;
}

void countLarge(size_t added, size_t removed) {
  if (__libc_single_threaded)
    largeBytes += added - removed;
  else
    __atomic_add_fetch(&largeBytes, added - removed, __ATOMIC_RELAXED);
}

uintptr_t sealOf(const LargeHeader *header) {
  return ~reinterpret_cast<uintptr_t>(header);
}

LargeHeader *headerOf(void *block) {
  LargeHeader *header = static_cast<LargeHeader *>(block) - 1;
  if (header->seal != sealOf(header))
    clsc_fault(InvalidPointer, nullptr);
  return header;
}

/// By default `malloc` gives memory back so eagerly that a program which frees
/// and allocates again spends its time in page faults.
[[gnu::constructor]] void tuneMalloc() {
  mallopt(M_MMAP_THRESHOLD, 4 * mebibyte);
  mallopt(M_TRIM_THRESHOLD, 32 * mebibyte);
  mallopt(M_TOP_PAD, mebibyte);
}

/// A program that asks for zeroed memory is likely to touch all of it.
void *allocateZeroedMemory(size_t size) {
  void *memory = calloc(1, size);
  if (memory && size >= 4 * mebibyte) {
    size_t offset = reinterpret_cast<uintptr_t>(memory) % getpagesize();
    madvise(static_cast<char *>(memory) - offset, size + offset, MADV_HUGEPAGE);
  }
  return memory;
}

/// Saturates, so that `malloc` refuses an absurd size.
size_t withHeader(size_t size) { return max(size, size + sizeof(LargeHeader)); }

void *adoptLarge(void *memory, size_t size) {
  if (!memory) {
    if (clsc_heap_may_return_nil)
      return nullptr;
    clsc_fault(OutOfMemory, nullptr);
  }
  auto *header = static_cast<LargeHeader *>(memory);
  *header = {size, sealOf(header)};
  countLarge(size, 0);
  return header + 1;
}

} // namespace

void *clsc_default_allocate(size_t size) {
  if (size <= largestSmallBlock) {
    size_t sizeClass = max<size_t>(classOfSize(size), 1);
    FreeList &list = listOf(sizeClass);
    if (!list.head)
      startList(sizeClass, takeBatch(sizeClass));
    if (list.head)
      return pop(list);
  }
  return adoptLarge(malloc(withHeader(size)), size);
}

void *clsc_default_allocate_zeroed(size_t size) {
  if (size > largestSmallBlock)
    return adoptLarge(allocateZeroedMemory(withHeader(size)), size);
  void *block = clsc_default_allocate(size);
  return block ? memset(block, 0, clsc_default_block_size(block)) : nullptr;
}

size_t clsc_default_free(void *block) {
  if (!block)
    return 0;
  if (size_t sizeClass = classOfBlock(block)) {
    if (listOf(sizeClass).room == 0) {
      flush(sizeClass);
      startList(sizeClass, {});
    }
    push(listOf(sizeClass), block);
    return sizeClass * granule;
  }
  LargeHeader *header = headerOf(block);
  size_t size = header->capacity;
  // Volatile, or the store would be dropped as dead.
  *static_cast<volatile uintptr_t *>(&header->seal) = 0;
  countLarge(0, size);
  free(header);
  return size;
}

size_t clsc_default_block_size(void *block) {
  if (size_t sizeClass = classOfBlock(block))
    return sizeClass * granule;
  return block ? headerOf(block)->capacity : 0;
}

void *clsc_default_reallocate(void **block, size_t size) {
  void *old = *block;
  if (size == 0) {
    clsc_default_free(old);
    return *block = nullptr;
  }
  if (!old)
    return *block = clsc_default_allocate(size);
  size_t capacity = clsc_default_block_size(old);
  if (suits(capacity, size))
    return old;
  // Growing by a ratio makes a run of small steps take linear time.
  if (size > capacity)
    size = max(size, capacity + capacity / 4);
  if (classOfBlock(old) == 0 && size > largestSmallBlock) {
    void *moved = adoptLarge(realloc(headerOf(old), withHeader(size)), size);
    if (moved)
      countLarge(0, capacity);
    else
      clsc_default_free(old);
    return *block = moved;
  }
  void *moved = clsc_default_allocate(size);
  if (moved)
    memcpy(moved, old, min(size, capacity));
  clsc_default_free(old);
  return *block = moved;
}

void clsc_heap_status(HeapStatus *status) {
  static __thread size_t mostMapped, mostUsed;
  DepotStatus depot = depotStatus();
  size_t large = __atomic_load_n(&largeBytes, __ATOMIC_RELAXED);
  size_t mapped = depot.mappedBytes + large;
  size_t used = depot.takenBytes + large;
  for (size_t sizeClass = 1; sizeClass < classCount; ++sizeClass)
    used -= lengthOf(sizeClass) * sizeClass * granule;
  mostMapped = max(mostMapped, mapped);
  mostUsed = max(mostUsed, used);
  *status = {mostMapped, mostUsed, mapped, used, mapped - used};
}

void clsc_set_memory_manager(const MemoryManager *manager) {
  flushAll();
  clsc_memory_manager = manager;
}

void *clsc_allocate_slowly(size_t size) {
  const MemoryManager *manager = clsc_memory_manager;
  return manager ? manager->allocate(size) : clsc_default_allocate(size);
}

size_t clsc_free_slowly(void *block) {
  const MemoryManager *manager = clsc_memory_manager;
  return manager ? manager->free(block) : clsc_default_free(block);
}

void *clsc_allocate_zeroed(size_t size) {
  const MemoryManager *manager = clsc_memory_manager;
  return manager ? manager->allocateZeroed(size)
                 : clsc_default_allocate_zeroed(size);
}

void *clsc_reallocate(void **block, size_t size) {
  const MemoryManager *manager = clsc_memory_manager;
  return manager ? manager->reallocate(block, size)
                 : clsc_default_reallocate(block, size);
}

size_t clsc_block_size(void *block) {
  const MemoryManager *manager = clsc_memory_manager;
  return manager ? manager->blockSize(block) : clsc_default_block_size(block);
}

} // namespace clsc::runtime
