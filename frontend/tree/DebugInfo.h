// What a debugger is told about variables, in the terms of the source.

#ifndef CLSC_FRONTEND_TREE_DEBUGINFO_H
#define CLSC_FRONTEND_TREE_DEBUGINFO_H

#include "frontend/tree/Program.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/BinaryFormat/Dwarf.h"

namespace clsc::tree {

struct DebugType;

/// Asked after all checking that the variable's routine needs, so types that
/// were declared ahead are complete, and may refer to themselves.
using LazyDebugType = std::function<const DebugType *()>;

struct DebugType {
  enum class Kind : uint8_t {
    Signed,
    Unsigned,
    Boolean,
    Character,
    Float,
    Pointer,
    Enumeration,
    Set,
    Array,
    DynamicArray, ///< a pointer to items, after their last index; or null
    Record,
  };

  struct Member {
    std::string name;
    const DebugType *type;
    uint64_t offset;
  };
  struct Enumerator {
    std::string name;
    int64_t value;
  };

  Kind kind = Kind::Unsigned;
  std::string name;
  uint64_t size = 0;
  /// What is pointed to, an element, or a record's parent; may be null.
  const DebugType *base = nullptr;
  /// An array's indices, or what the first and last bits of a set stand for.
  int64_t low = 0, high = 0;
  std::vector<Member> members = {};
  std::vector<Enumerator> enumerators = {};
};

struct DebugInfo {
  struct Description {
    std::string name;
    LazyDebugType type;
    /// The variable holds the address of what the source means by it.
    bool isIndirect = false;
    /// For an open array of `type`, the last index in each dimension.
    std::vector<const Variable *> highs = {};
    /// A method's object, whose fields a debugger then finds unqualified.
    bool isReceiver = false;
  };

  DebugType *add(DebugType type) {
    return &types.emplace_back(std::move(type));
  }

  llvm::dwarf::SourceLanguage language = llvm::dwarf::DW_LANG_Pascal83;
  bool isOptimized = false;
  /// A debugger sees only these.
  llvm::DenseMap<const Variable *, Description> variables;
  /// For the front end's use: what it made of each of its own types.
  llvm::DenseMap<const void *, const DebugType *> known;

private:
  std::deque<DebugType> types;
};

} // namespace clsc::tree

#endif
