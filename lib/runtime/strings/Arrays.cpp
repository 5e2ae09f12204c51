// Dynamic arrays.

#include "lib/runtime/Bytes.h"
#include "lib/runtime/heap/Counts.h"
#include "lib/runtime/heap/Heap.h"

#include <string.h>

namespace clsc::runtime {

/// What the compiler says about a type; see clsc_element in System.
struct Element {
  using Action = void(void *item);
  SizeInt size;
  Action *initialize, *finalize, *retain;
  const Element *inner;
};

namespace {

/// Precedes the items. The empty array is null.
struct ArrayHeader {
  SizeInt count;
  SizeInt high;
};

ArrayHeader *headerOf(char *array) {
  return reinterpret_cast<ArrayHeader *>(array) - 1;
}

SizeInt lengthOf(char *array) { return array ? headerOf(array)->high + 1 : 0; }

void forEach(Element::Action *action, char *items, SizeInt count,
             SizeInt size) {
  for (SizeInt index = 0; action && index < count; ++index)
    action(items + index * size);
}

size_t blockSizeFor(SizeInt length, const Element &element) {
  SizeInt size = 0;
  if (length < 0 || __builtin_mul_overflow(length, element.size, &size))
    clsc_fault(RangeError, nullptr);
  return sizeof(ArrayHeader) + size;
}

char *adopt(void *block, SizeInt length) {
  auto *header = static_cast<ArrayHeader *>(block);
  *header = {1, length - 1};
  return reinterpret_cast<char *>(header + 1);
}

/// Its items are not set.
char *newArray(SizeInt length, const Element &element) {
  return adopt(allocate(blockSizeFor(length, element)), length);
}

/// Gives the end of the copies.
char *copyItems(char *to, const char *from, SizeInt count,
                const Element &element) {
  if (count == 0)
    return to;
  memcpy(to, from, count * element.size);
  forEach(element.retain, to, count, element.size);
  return to + count * element.size;
}

void destroy(char *array, const Element &element) {
  forEach(element.finalize, array, lengthOf(array), element.size);
  deallocate(headerOf(array));
}

void replace(char *&variable, char *owned, const Element &element) {
  char *old = variable;
  variable = owned;
  if (drop(old))
    destroy(old, element);
}

/// Changes only the memory of an unshared array, not its items.
void resize(char *&array, SizeInt length, const Element &element) {
  size_t size = blockSizeFor(length, element);
  void *block = headerOf(array);
  if (!suits(knownCapacity(block), size))
    clsc_reallocate(&block, size);
  array = adopt(block, length);
}

void unshare(char *&array, SizeInt length, const Element &element) {
  char *copy = newArray(length, element);
  copyItems(copy, array, min(length, lengthOf(array)), element);
  replace(array, copy, element);
}

[[gnu::noinline]] void setLength(char *&array, SizeInt length,
                                 const Element *element) {
  if (length == 0)
    return replace(array, nullptr, *element);
  size_t blockSize = blockSizeFor(length, *element);
  SizeInt size = element->size, old = lengthOf(array);
  if (!array && blockSize > largestSmallBlock) {
    array = adopt(clsc_allocate_zeroed(blockSize), length);
  } else {
    if (!array || !isUnique(array)) {
      unshare(array, length, *element);
    } else {
      forEach(element->finalize, array + length * size, old - length, size);
      resize(array, length, *element);
    }
    if (length > old)
      memset(array + old * size, 0, (length - old) * size);
  }
  forEach(element->initialize, array + old * size, length - old, size);
}

} // namespace

extern "C" {

void clsc_initialize_items(char *items, SizeInt count, const Element *element) {
  if (count <= 0 || (!element->initialize && !element->finalize))
    return;
  memset(items, 0, count * element->size);
  forEach(element->initialize, items, count, element->size);
}

void clsc_finalize_items(char *items, SizeInt count, const Element *element) {
  forEach(element->finalize, items, count, element->size);
}

void clsc_array_free(char *array, const Element *element) {
  destroy(array, *element);
}

char *clsc_array_from(const char *items, SizeInt count,
                      const Element *element) {
  if (count <= 0)
    return nullptr;
  char *array = newArray(count, *element);
  copyItems(array, items, count, *element);
  return array;
}

char *clsc_array_concat(char *const *parts, SizeInt high,
                        const Element *element) {
  SizeInt length = 0;
  for (SizeInt index = 0; index <= high; ++index)
    length += lengthOf(parts[index]);
  if (length == 0)
    return nullptr;
  char *array = newArray(length, *element);
  char *out = array;
  for (SizeInt index = 0; index <= high; ++index)
    out = copyItems(out, parts[index], lengthOf(parts[index]), *element);
  return array;
}

void clsc_array_set_length(char **variable, SizeInt length,
                           const Element *element) {
  char *&array = *variable;
  // Most calls make a small array, or move the end of one within its block.
  size_t size = element->size;
  SizeInt product = 0;
  if (length <= 0 || element->initialize ||
      __builtin_mul_overflow(length, element->size, &product))
    return setLength(array, length, element);
  size_t bytes = product, blockSize = sizeof(ArrayHeader) + bytes;
  if (!array && blockSize <= largestSmallBlock) {
    array = adopt(allocate(blockSize), length);
    return zeroBytes(array, bytes);
  }
  size_t oldBytes = lengthOf(array) * size;
  if (!array || !isUnique(array) || (bytes < oldBytes && element->finalize) ||
      !suits(knownCapacity(headerOf(array)), blockSize))
    return setLength(array, length, element);
  headerOf(array)->high = length - 1;
  if (bytes > oldBytes)
    zeroBytes(array + oldBytes, bytes - oldBytes);
}

void clsc_array_set_lengths(char **array, const SizeInt *lengths, SizeInt high,
                            const Element *element) {
  clsc_array_set_length(array, lengths[0], element);
  for (SizeInt index = 0; high > 0 && index < lengths[0]; ++index)
    clsc_array_set_lengths(reinterpret_cast<char **>(*array) + index,
                           lengths + 1, high - 1, element->inner);
}

char *clsc_array_copy(char *array, SizeInt index, SizeInt count,
                      const Element *element) {
  if (index < 0) {
    count = count < 0 ? 0 : count + index;
    index = 0;
  }
  count = min(count, lengthOf(array) - index);
  return count > 0
             ? clsc_array_from(array + index * element->size, count, element)
             : nullptr;
}

void clsc_array_insert(const char *items, SizeInt count, char **variable,
                       SizeInt index, const Element *element) {
  if (count <= 0)
    return;
  char *&array = *variable;
  SizeInt length = lengthOf(array), size = element->size;
  index = min(max<SizeInt>(index, 0), length);
  bool overlaps = items >= array && items < array + length * size;
  if (array && isUnique(array) && !overlaps) {
    resize(array, length + count, *element);
    char *gap = array + index * size;
    memmove(gap + count * size, gap, (length - index) * size);
    copyItems(gap, items, count, *element);
    return;
  }
  char *result = newArray(length + count, *element);
  char *out = copyItems(result, array, index, *element);
  out = copyItems(out, items, count, *element);
  copyItems(out, array + index * size, length - index, *element);
  replace(array, result, *element);
}

void clsc_array_delete(char **variable, SizeInt index, SizeInt count,
                       const Element *element) {
  char *&array = *variable;
  SizeInt length = lengthOf(array), size = element->size;
  if (index < 0 || index >= length || count <= 0)
    return;
  count = min(count, length - index);
  if (count == length)
    return replace(array, nullptr, *element);
  if (!isUnique(array))
    unshare(array, length, *element);
  char *gap = array + index * size;
  forEach(element->finalize, gap, count, size);
  memmove(gap, gap + count * size, (length - index - count) * size);
  resize(array, length - count, *element);
}

} // extern "C"
} // namespace clsc::runtime
