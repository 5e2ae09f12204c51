// The contents of static memory.

#include "frontend/tree/Facts.h"

#include "llvm/ADT/STLExtras.h"

namespace clsc::tree {

static auto firstAddressFrom(Data &data, uint64_t offset) {
  return llvm::partition_point(data.addresses, [&](const Data::Address &held) {
    return held.offset < offset;
  });
}

/// Forgets what a range held, without growing `bytes`.
static void clear(Data &data, uint64_t offset, uint64_t size) {
  data.addresses.erase(firstAddressFrom(data, offset),
                       firstAddressFrom(data, offset + size));
  if (offset < data.bytes.size())
    std::fill_n(&data.bytes[offset], std::min(size, data.bytes.size() - offset),
                '\0');
}

void Data::storeBytes(uint64_t offset, llvm::StringRef contents) {
  clear(*this, offset, contents.size());
  if (bytes.size() < offset + contents.size())
    bytes.resize(offset + contents.size());
  llvm::copy(contents, &bytes[offset]);
}

void Data::storeInteger(uint64_t offset, uint64_t size, Integer value) {
  std::string littleEndian(size, '\0');
  for (char &byte : littleEndian) {
    byte = static_cast<char>(value);
    value >>= 8;
  }
  storeBytes(offset, littleEndian);
}

bool Data::store(uint64_t offset, const Node *value) {
  uint64_t size = value->type->size;
  if (std::optional<StaticValue> scalar = staticValue(value)) {
    storeInteger(offset, size, scalar->symbol ? 0 : scalar->bits);
    if (scalar->symbol)
      addresses.insert(
          firstAddressFrom(*this, offset),
          {offset, *scalar->symbol, static_cast<int64_t>(scalar->bits)});
    return true;
  }
  std::optional<Data> contents = constantContents(value);
  if (!contents)
    return false;
  clear(*this, offset, size);
  storeBytes(offset, contents->bytes);
  for (Address &held : contents->addresses)
    held.offset += offset;
  addresses.insert(firstAddressFrom(*this, offset), contents->addresses.begin(),
                   contents->addresses.end());
  return true;
}

} // namespace clsc::tree
