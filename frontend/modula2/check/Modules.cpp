// Finds the modules of a program, and builds what starts and ends them.

#include "frontend/modula2/check/Checker.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace clsc::modula2 {

namespace path = llvm::sys::path;
using UnitKind = CompilationUnit::Kind;

static std::string folderOf(llvm::StringRef file) {
  return path::parent_path(file).str();
}

Module *Checker::loadMain() {
  userFolders.push_back(folderOf(options.mainFile));
  llvm::append_range(userFolders, options.unitFolders);
  libraryFolder = options.libraryRoot + "/modula2";

  const SourceFile *file = sources.load(options.mainFile);
  std::unique_ptr<CompilationUnit> unit =
      file ? parse(*file, sources) : nullptr;
  if (!unit)
    return nullptr;
  const Token name = unit->module->name;
  if (unit->kind == UnitKind::Definition) {
    error(name.span(), "a definition module is not a program");
    return nullptr;
  }
  Module &main = modules.emplace_back();
  main.name = name.text;
  if (unit->kind == UnitKind::Implementation) {
    std::optional<std::string> definition =
        findFile((name.text + ".def").str(), userFolders);
    if (!definition) {
      error(name.span(),
            "cannot find the definition of module " + quoted(name));
      return nullptr;
    }
    modulesByPath[*definition] = &main;
    main.definition = read(*definition, name, UnitKind::Definition);
    if (main.definition)
      loadImports(main, *main.definition->module, /*isLocal=*/false);
  }
  main.implementation = std::move(unit);
  loadImports(main, *main.implementation->module, /*isLocal=*/false);
  startOrder.push_back(&main);
  return &main;
}

/// A file in the very letter case of `name` is preferred to any other.
std::optional<std::string>
Checker::findFile(llvm::StringRef name, llvm::ArrayRef<std::string> folders) {
  for (const std::string &folder : folders) {
    llvm::SmallString<128> candidate(folder);
    path::append(candidate, name);
    if (llvm::sys::fs::is_regular_file(candidate))
      return candidate.str().str();
  }
  return sources.find(name, folders);
}

std::unique_ptr<CompilationUnit>
Checker::read(llvm::StringRef path, const Token &name, UnitKind expected) {
  const SourceFile *file = sources.load(path, name.span());
  std::unique_ptr<CompilationUnit> unit =
      file ? parse(*file, sources) : nullptr;
  if (!unit)
    return nullptr;
  const Token &found = unit->module->name;
  if (unit->kind == expected && found.text == name.text)
    return unit;
  error(
      found.span(),
      llvm::Twine("expected the ") +
          (expected == UnitKind::Definition ? "definition" : "implementation") +
          " module " + quoted(name) + " in this file");
  return nullptr;
}

/// Standard modules see only each other, so a program may replace any of them.
Module *Checker::load(const Token &name, const Module &importer) {
  llvm::SaveAndRestore deeper(depth, depth + 1);
  if (isTooDeep(name.span()))
    return nullptr;
  std::vector<std::string> folders;
  if (!importer.isLibrary && name.text != "SYSTEM")
    folders = userFolders;
  folders.push_back(libraryFolder);
  std::optional<std::string> definition =
      findFile((name.text + ".def").str(), folders);
  if (!definition) {
    error(name.span(), "cannot find module " + quoted(name));
    return nullptr;
  }
  auto [known, isNew] = modulesByPath.try_emplace(*definition);
  if (!isNew && (!known->second || known->second->name == name.text))
    return known->second;

  std::unique_ptr<CompilationUnit> unit =
      read(*definition, name, UnitKind::Definition);
  if (!unit)
    return nullptr;
  Module &module = modules.emplace_back();
  known->second = &module;
  module.name = unit->module->name.text;
  module.isLibrary = folderOf(*definition) == libraryFolder;
  module.definition = std::move(unit);
  loadImports(module, *module.definition->module, /*isLocal=*/false);

  folders = {folderOf(*definition)};
  if (!module.isLibrary)
    llvm::append_range(folders, userFolders);
  std::optional<std::string> implementation =
      findFile((name.text + ".mod").str(), folders);
  if (implementation && !module.definition->isForeign)
    module.implementation =
        read(*implementation, name, UnitKind::Implementation);
  if (module.implementation)
    loadImports(module, *module.implementation->module, /*isLocal=*/false);
  startOrder.push_back(&module);
  return &module;
}

static bool mentionsModule(const CompilationUnit &unit, llvm::StringRef name) {
  return llvm::any_of(unit.declarations, [&](const Declaration &declaration) {
    return declaration.kind == Declaration::Kind::Module &&
           declaration.name.text == name;
  });
}

void Checker::loadImports(Module &module, const Declaration &part,
                          bool isLocal) {
  auto require = [&](const Token &name) {
    if (!module.imported.contains(name.text)) {
      Module *loaded = load(name, module);
      module.imported[name.text] = loaded;
    }
  };
  for (const ImportList &import : part.imports) {
    // A local module may name a separate module that is not imported outside.
    if (import.source && !(isLocal && mentionsModule(*module.implementation,
                                                     import.source->text)))
      require(*import.source);
    if (!import.source && !isLocal)
      llvm::for_each(import.names, require);
  }
  if (!part.block)
    return;
  for (const Declaration *inner : part.block->declarations)
    loadImports(module, *inner, /*isLocal=*/true);
}

void Checker::buildEntry() {
  Loc loc = startOrder.back()->implementation->module->name.span().begin;
  program.entry = addProperRoutine(startOrder.back()->name, loc);
  // Every object has its class before any module runs, whatever the cycles.
  NodeList vmts, steps, finalizers;
  for (Module *module : startOrder) {
    for (Scope *part : {module->definitionScope, module->implementationScope}) {
      if (!part)
        continue;
      Visit visit(*this, part);
      build.routine = program.entry;
      build.loc = part->declaration->name.span().begin;
      if (!module->isLibrary) {
        vmts.push_back(setUpVariables(*part, SetUp::Vmts));
        steps.push_back(setUpVariables(*part, SetUp::Initializers));
      }
      steps.push_back(moduleBody(*part, finalizers));
    }
  }
  build.loc = loc;
  program.entry->body = build.block({build.block(vmts), build.block(steps)});
  if (finalizers.empty())
    return;
  program.finalizer = addProperRoutine("finalize", loc);
  finalizers.push_back(
      build.callRuntime("clsc_m2_begin_termination", program.voidType(), {}));
  std::reverse(finalizers.begin(), finalizers.end());
  program.finalizer->body = build.block(finalizers);
}

/// Runs the bodies of the local modules, and then the module's own. Appends
/// what is to run, in reverse order, when their lifetime ends.
Node *Checker::moduleBody(Scope &module, NodeList &finalizers) {
  llvm::SaveAndRestore inner(scope, &module);
  NodeList steps;
  for (Scope *child : module.children)
    if (child->is(Scope::Kind::Module))
      steps.push_back(moduleBody(*child, finalizers));
  if (!module.is(Scope::Kind::Module))
    return build.block(steps);

  const Body &finalization = module.block->finalization;
  if (!finalization.empty())
    finalizers.push_back(module.routine ? plainBody(finalization)
                                        : staticFinalizer(module, steps));
  steps.push_back(plainBody(module.block->body));
  return build.block(steps);
}

/// A module is finalised once, and only if `steps` began to initialise it.
Node *Checker::staticFinalizer(Scope &module, NodeList &steps) {
  Node *isLive = build.variable(
      program.addGlobal(module.path + ".live", program.boolType(), build.loc));
  steps.push_back(build.assign(isLive, build.boolean(true)));

  tree::Routine *routine =
      addProperRoutine(module.path + ".FINALLY", build.loc);
  Visit visit(*this, &module);
  build.routine = routine;
  routine->body = plainBody(module.block->finalization);
  return build.ifThen(isLive,
                      build.block({build.assign(isLive, build.boolean(false)),
                                   build.call(routine, {})}));
}

} // namespace clsc::modula2
