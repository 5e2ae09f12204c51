// Where units and their includes are sought.

#ifndef CLSC_FRONTEND_PASCAL_UNITS_SEARCHPATHS_H
#define CLSC_FRONTEND_PASCAL_UNITS_SEARCHPATHS_H

#include "frontend/source/Options.h"
#include "frontend/source/Sources.h"

namespace clsc::pascal {

class SearchPaths {
public:
  SearchPaths(const FrontEndOptions &options, Sources &sources);

  /// The program's own folders come first, then our units, then Free Pascal's.
  std::optional<std::string> findUnit(llvm::StringRef name,
                                      llvm::StringRef userPath);
  std::string systemUnit() const;
  /// Whether the file is one of our units or of Free Pascal's.
  bool isLibrary(llvm::StringRef path) const;
  /// The options to read a library's unit with, whatever the program's are.
  FrontEndOptions libraryOptions(llvm::StringRef path) const;

  /// `-Fu` and `{$unitpath}`.
  std::vector<std::string> userFolders;
  /// Includes that replace Free Pascal's.
  std::vector<std::string> shadowFolders;

private:
  std::optional<std::string> findIn(llvm::StringRef name,
                                    llvm::ArrayRef<std::string> folders);
  std::vector<std::string>
  fpcFolders(std::initializer_list<std::string> names) const;

  const FrontEndOptions &options;
  Sources &sources;
};

} // namespace clsc::pascal

#endif
