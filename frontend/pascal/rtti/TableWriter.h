// Lays out a constant table, one field after another.

#ifndef CLSC_FRONTEND_PASCAL_RTTI_TABLEWRITER_H
#define CLSC_FRONTEND_PASCAL_RTTI_TABLEWRITER_H

#include "frontend/pascal/check/Context.h"

namespace clsc::pascal {

class TableWriter {
public:
  /// If `isAligned`, each field is aligned to its size; otherwise none is.
  TableWriter(Context &context, bool isAligned)
      : context(context), isAligned(isAligned) {}
  /// For TypInfo's records, which are packed only on x86.
  explicit TableWriter(Context &context)
      : TableWriter(context, !context.target().isX86()) {}

  void align(uint64_t alignment);
  void alignToWord() { align(context.target().pointerSize()); }
  void bytes(llvm::StringRef contents);
  void integer(uint64_t size, Integer value);
  void word(Integer value) { integer(context.target().pointerSize(), value); }
  /// An address that is known at link time; null stands for nil.
  void address(Node *value);
  /// A ShortString, and the address of one.
  void text(llvm::StringRef contents);
  void textAddress(llvm::StringRef contents);

  tree::Data take();
  tree::Variable *finish(const llvm::Twine &name);

  Context &context;

private:
  bool isAligned;
  uint64_t offset = 0;
  tree::Data data;
};

/// A table that `write` fills in once it is reached; one for each key.
tree::Variable *lazyTable(Context &context, Context::GeneratedKey key,
                          const llvm::Twine &name,
                          std::function<tree::Data()> write);
Node *addressOfGlobal(Context &context, tree::Variable *global);
/// The values and names of an enumeration or its subrange, as declared.
llvm::SmallVector<std::pair<Integer, llvm::StringRef>>
enumeratorsOf(Type *type);

} // namespace clsc::pascal

#endif
