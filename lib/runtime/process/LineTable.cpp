// Looks an address up in DWARF's line tables.

#include "lib/runtime/process/LineTable.h"
#include "lib/runtime/process/Dwarf.h"

namespace clsc::runtime {
namespace {

/// What follows a table's length, up to the operand counts.
struct [[gnu::packed]] Header {
  uint16_t version;
  /// From the next field to the program.
  uint32_t length;
  uint8_t instructionSize, operationsPerInstruction, startsAsStatement;
  int8_t lineBase;
  uint8_t lineRange, firstSpecial;
};

enum Opcode : uint8_t {
  Escape,
  Copy,
  AdvanceAddress,
  AdvanceLine,
  SetFile,
  AdvanceAsLastSpecial = 8,
  AdvanceAddressByWord,
};
enum EscapedOpcode : uint8_t { EndSequence = 1, SetAddress };

struct Row {
  uintptr_t address = 0, file = 1;
  uint32_t line = 1;
};

class Table {
public:
  Table(const uint8_t *begin, const uint8_t *end) : end(end), reader{begin} {
    header = reader.fixed<Header>();
    operandCounts = reader.at;
    reader.at = begin + offsetof(Header, instructionSize) + header.length;
  }

  SourceLine find(uintptr_t address) {
    Row before;
    while (reader.at < end) {
      bool endsSequence = false;
      if (!step(endsSequence))
        continue;
      if (before.address && address >= before.address && address < row.address)
        return {fileName(before.file), before.line};
      if (endsSequence)
        row = {};
      before = row;
    }
    return {};
  }

private:
  void advance(uintptr_t steps) {
    row.address += steps * header.instructionSize;
  }

  /// Runs one instruction. True if that completed a row.
  bool step(bool &endsSequence) {
    auto opcode = reader.fixed<uint8_t>();
    if (opcode >= header.firstSpecial) {
      int special = opcode - header.firstSpecial;
      advance(special / header.lineRange);
      row.line += header.lineBase + special % header.lineRange;
      return true;
    }
    switch (opcode) {
    case Escape: {
      uintptr_t length = reader.unsignedLeb();
      DwarfReader operands = reader;
      reader.at += length;
      auto escaped = operands.fixed<uint8_t>();
      if (escaped == SetAddress)
        row.address = operands.fixed<uintptr_t>();
      return endsSequence = escaped == EndSequence;
    }
    case AdvanceAddress:
      advance(reader.unsignedLeb());
      break;
    case AdvanceLine:
      row.line += reader.signedLeb();
      break;
    case SetFile:
      row.file = reader.unsignedLeb();
      break;
    case AdvanceAsLastSpecial:
      advance((255 - header.firstSpecial) / header.lineRange);
      break;
    case AdvanceAddressByWord:
      row.address += reader.fixed<uint16_t>();
      break;
    default:
      for (int left = operandCounts[opcode - 1]; left > 0; --left)
        reader.unsignedLeb();
    }
    return opcode == Copy;
  }

  const char *fileName(uintptr_t number) const {
    DwarfReader names = {operandCounts + header.firstSpecial - 1};
    while (*names.string()) // the folders
      ;
    const char *path = names.string();
    for (; number > 1; --number) {
      for (int field = 0; field < 3; ++field) // folder, time and size
        names.unsignedLeb();
      path = names.string();
    }
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
  }

  const uint8_t *end, *operandCounts;
  DwarfReader reader;
  Header header;
  Row row;
};

} // namespace

SourceLine findSourceLine(const uint8_t *section, size_t size,
                          uintptr_t address) {
  for (DwarfReader tables = {section}; tables.at < section + size;) {
    auto length = tables.fixed<uint32_t>();
    if (length > static_cast<size_t>(section + size - tables.at))
      break;
    if (DwarfReader{tables.at}.fixed<uint16_t>() == 4)
      if (SourceLine found = Table(tables.at, tables.at + length).find(address);
          found.file)
        return found;
    tables.at += length;
  }
  return {};
}

} // namespace clsc::runtime
