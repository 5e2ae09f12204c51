// Source files and the diagnostics that point into them.

#include "frontend/source/Sources.h"

#include "frontend/source/Limits.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace clsc;
using llvm::StringRef;

struct Sources::Buffer {
  Buffer(StringRef path, std::unique_ptr<llvm::MemoryBuffer> contents)
      : memory(std::move(contents)) {
    file.path = path;
    file.text = memory->getBuffer();
    file.hadUtf8Mark = file.text.consume_front("\xEF\xBB\xBF");
  }

  bool holds(const char *pointer) const {
    return pointer >= file.text.begin() && pointer <= file.text.end();
  }

  /// The index of the line that holds `pointer`. LF, CRLF and CR end a line.
  size_t lineOf(const char *pointer) {
    if (lineStarts.empty()) {
      lineStarts.push_back(file.text.begin());
      for (const char *at = file.text.begin(); at != file.text.end(); ++at)
        if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
          lineStarts.push_back(at + 1);
    }
    return std::upper_bound(lineStarts.begin(), lineStarts.end(), pointer) -
           lineStarts.begin() - 1;
  }

  SourceFile file;
  std::unique_ptr<llvm::MemoryBuffer> memory;
  std::vector<const char *> lineStarts;
};

Sources::Sources(llvm::raw_ostream &errors) : errors(errors) {}
Sources::~Sources() = default;

const SourceFile &Sources::adopt(StringRef path,
                                 std::unique_ptr<llvm::MemoryBuffer> memory) {
  auto buffer = std::make_unique<Buffer>(path, std::move(memory));
  const SourceFile &file = buffer->file;
  buffers.emplace(file.text.end(), std::move(buffer));
  files[path] = &file;
  return file;
}

static llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readFile(StringRef path) {
  // A pipe or a device might never end.
  llvm::sys::fs::file_status status;
  bool exists = !llvm::sys::fs::status(path, status);
  if (exists && llvm::sys::fs::is_other(status))
    return llvm::createStringError("it is not a regular file");
  if (exists && status.getSize() > limits::fileSize)
    return llvm::createStringError(
        "it is larger than " +
        llvm::Twine(limits::fileSize / limits::mebibyte) + " MiB");
  auto memory = llvm::MemoryBuffer::getFile(path);
  if (!memory)
    return llvm::createStringError(
        StringRef(memory.getError().message()).lower());
  return std::move(*memory);
}

const SourceFile *Sources::load(StringRef path, Span user) {
  if (const SourceFile *file = files.lookup(path))
    return file;
  auto memory = readFile(path);
  if (!memory) {
    error(user, "cannot read '" + path + "': " + toString(memory.takeError()));
    return nullptr;
  }
  loaded.emplace_back(path);
  return &adopt(path, std::move(*memory));
}

const SourceFile &Sources::add(StringRef name, StringRef text) {
  return adopt(name, llvm::MemoryBuffer::getMemBufferCopy(text, name));
}

const Sources::Listing &Sources::list(StringRef folder) {
  auto [entry, isNew] = listings.try_emplace(folder);
  Listing &listing = entry->second;
  if (!isNew)
    return listing;
  std::error_code failure;
  for (llvm::sys::fs::directory_iterator
           child(folder.empty() ? "." : folder, failure),
       end;
       !failure && child != end; child.increment(failure)) {
    StringRef name = llvm::sys::path::filename(child->path());
    listing[name.lower()].emplace_back(name);
  }
  return listing;
}

std::optional<std::string> Sources::findBelow(StringRef folder,
                                              StringRef name) {
  auto [first, rest] = name.split('/');
  StringRef spelling = first;
  if (first != "." && first != "..") {
    const Listing &listing = list(folder);
    auto entry = listing.find(first.lower());
    if (entry == listing.end())
      return std::nullopt;
    // The choice must not depend on the order of the directory's entries.
    if (!llvm::is_contained(entry->second, first))
      spelling = *llvm::max_element(entry->second);
  }
  llvm::SmallString<128> path(folder);
  llvm::sys::path::append(path, spelling);
  if (!rest.empty())
    return findBelow(path, rest.ltrim('/'));
  if (llvm::sys::fs::is_directory(path))
    return std::nullopt;
  return std::string(path);
}

std::optional<std::string> Sources::find(StringRef name,
                                         llvm::ArrayRef<std::string> folders) {
  std::string relative =
      llvm::sys::path::convert_to_slash(name, llvm::sys::path::Style::windows);
  if (relative.starts_with('/'))
    return findBelow("/", StringRef(relative).ltrim('/'));
  for (const std::string &folder : folders)
    if (auto path = findBelow(folder, relative))
      return path;
  return std::nullopt;
}

Sources::Buffer *Sources::bufferAt(Loc loc) {
  const char *pointer = loc.getPointer();
  if (recent && recent->holds(pointer))
    return recent;
  auto entry = buffers.lower_bound(pointer);
  if (entry == buffers.end() || !entry->second->holds(pointer))
    return nullptr;
  return recent = entry->second.get();
}

Position Sources::position(Loc loc) {
  Buffer *buffer = bufferAt(loc);
  if (!buffer)
    return {};
  size_t line = buffer->lineOf(loc.getPointer());
  return {buffer->file.path, static_cast<unsigned>(line + 1),
          static_cast<unsigned>(loc.getPointer() - buffer->lineStarts[line]) +
              1};
}

Loc Sources::locate(Position position) {
  const SourceFile *file = files.lookup(position.path);
  if (!file)
    return {};
  Buffer &buffer = *buffers.at(file->text.end());
  if (position.line == 0 || position.line > buffer.lineOf(file->text.end()) + 1)
    return {};
  const char *start = buffer.lineStarts[position.line - 1];
  return Loc::getFromPointer(start +
                             std::min<size_t>(std::max(position.column, 1U) - 1,
                                              file->text.end() - start));
}

void Sources::report(llvm::SourceMgr::DiagKind kind, Span where,
                     const llvm::Twine &message) {
  Buffer *buffer = bufferAt(where.begin);
  if (!buffer) {
    llvm::SMDiagnostic("", kind, message.str()).print("clsc", errors);
    return;
  }
  Position at = position(where.begin);
  unsigned column = at.column - 1;
  const char *start = where.begin.getPointer() - column;
  StringRef line =
      StringRef(start, buffer->file.text.end() - start).take_until([](char c) {
        return c == '\n' || c == '\r';
      });
  // Generated code can have a whole program on one line.
  constexpr size_t longestShownLine = 1000;
  if (line.size() > longestShownLine) {
    llvm::SMDiagnostic(
        (at.path + ":" + llvm::Twine(at.line) + ":" + llvm::Twine(at.column))
            .str(),
        kind, message.str())
        .print(nullptr, errors);
    return;
  }
  llvm::SmallVector<std::pair<unsigned, unsigned>, 1> ranges;
  if (buffer->holds(where.end.getPointer()) && column < line.size() &&
      where.end.getPointer() > where.begin.getPointer())
    ranges.emplace_back(column,
                        std::min(where.end.getPointer(), line.end()) - start);
  llvm::SourceMgr unused;
  llvm::SMDiagnostic(unused, where.begin, at.path, static_cast<int>(at.line),
                     static_cast<int>(column), kind, message.str(), line,
                     ranges)
      .print(nullptr, errors);
}

void Sources::error(Span where, const llvm::Twine &message) {
  dropNotes = tooManyErrors() ||
              (where.begin.isValid() &&
               !errorPositions.insert(where.begin.getPointer()).second);
  if (dropNotes)
    return;
  ++reportedErrors;
  report(llvm::SourceMgr::DK_Error, where, message);
}

void Sources::warning(Span where, const llvm::Twine &message) {
  dropNotes = tooManyErrors();
  if (!dropNotes)
    report(llvm::SourceMgr::DK_Warning, where, message);
}

void Sources::note(Span where, const llvm::Twine &message) {
  if (!dropNotes)
    report(llvm::SourceMgr::DK_Note, where, message);
}
