// Lays out a constant table, one field after another.

#include "frontend/pascal/rtti/TableWriter.h"

#include "frontend/pascal/check/Values.h"

using namespace llvm;

namespace clsc::pascal {

/// The largest alignment of any field.
constexpr unsigned tableAlignment = 8;

void TableWriter::align(uint64_t alignment) {
  if (isAligned)
    offset = alignTo(offset, alignment);
}

void TableWriter::bytes(StringRef contents) {
  data.storeBytes(offset, contents);
  offset += contents.size();
}

void TableWriter::integer(uint64_t size, Integer value) {
  align(size);
  data.storeInteger(offset, size, value);
  offset += size;
}

void TableWriter::address(Node *value) {
  word(0);
  if (value && !data.store(offset - context.target().pointerSize(), value))
    context.error(value->loc, "type information cannot refer to this");
}

void TableWriter::text(StringRef contents) {
  contents = contents.take_front(UINT8_MAX);
  integer(1, contents.size());
  bytes(contents);
}

void TableWriter::textAddress(StringRef contents) {
  TableWriter string(context);
  string.text(contents);
  address(addressOfGlobal(context, string.finish("name")));
}

tree::Data TableWriter::take() {
  data.bytes.resize(offset);
  return std::move(data);
}

tree::Variable *TableWriter::finish(const Twine &name) {
  tree::Program &program = context.program;
  return program.addConstant(name, program.recordType(offset, tableAlignment),
                             take());
}

tree::Variable *lazyTable(Context &context, Context::GeneratedKey key,
                          const Twine &name,
                          std::function<tree::Data()> write) {
  tree::Variable *&table = context.generatedGlobals[key];
  if (table)
    return table;
  tree::Program &program = context.program;
  table = program.addGlobal(name, program.recordType(0, tableAlignment),
                            context.build.loc);
  table->define = [table, write = std::move(write)] {
    table->initial = write();
    table->isConstant = true;
  };
  return table;
}

Node *addressOfGlobal(Context &context, tree::Variable *global) {
  return context.build.addressOf(context.build.variable(global));
}

SmallVector<std::pair<Integer, StringRef>> enumeratorsOf(Type *type) {
  SmallVector<std::pair<Integer, StringRef>> found;
  for (ConstantSymbol *enumerator : type->enumeration->enumerators) {
    Integer value = constantOrdinal(enumerator->value).value_or(0);
    if (type->low <= value && value <= type->high)
      found.emplace_back(value, enumerator->spelling);
  }
  return found;
}

} // namespace clsc::pascal
