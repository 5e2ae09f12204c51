// The places where a program dispatches, tests a class or makes an object.

#include "passes/instrument/Sites.h"

#include "dialect/Ops.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/TypeSwitch.h"

#include <map>

using namespace mlir;

namespace clsc {

std::string Site::name() const {
  return (function.getValue() + " #" + Twine(ordinal) + " " + description)
      .str();
}

std::optional<SiteKind> siteKindOf(Operation *op) {
  if (auto call = dyn_cast<cls::MethodCallOp>(op))
    return isa<cls::InterfaceType>(call.getReceiver().getType())
               ? SiteKind::InterfaceCall
               : SiteKind::VirtualCall;
  if (isa<cls::AsDynamicOp, cls::AsOp, cls::ClassifyOp, cls::IsDynamicOp,
          cls::IsOp, cls::SupportsOp>(op))
    return SiteKind::TypeTest;
  if (isa<cls::NewOp>(op))
    return SiteKind::Allocation;
  return std::nullopt;
}

static std::string listOf(ArrayAttr classes) {
  return llvm::join(
      llvm::to_vector(classes.getAsValueRange<FlatSymbolRefAttr>()), " or ");
}

constexpr StringLiteral unknownClass = "a class reference";

static std::string classOf(Value vmt) {
  auto address = cls::stripCasts(vmt).getDefiningOp<cls::VmtAddrOp>();
  return address ? address.getKlass().str() : unknownClass.str();
}

static std::string describe(Operation *site) {
  return llvm::TypeSwitch<Operation *, std::string>(site)
      .Case([](cls::MethodCallOp call) {
        return ("call of " + call.getOwner() + "." + call.getSlot()).str();
      })
      .Case<cls::ClassifyOp, cls::IsOp>(
          [](auto test) { return "test for " + listOf(test.getClasses()); })
      .Case([](cls::IsDynamicOp test) {
        return "test for " + classOf(test.getVmt());
      })
      .Case([](cls::AsOp cast) { return "cast to " + cast.getKlass().str(); })
      .Case([](cls::AsDynamicOp cast) {
        return "cast to " + classOf(cast.getVmt());
      })
      .Case([](cls::SupportsOp query) {
        return "query for " + query.getInterface().str();
      })
      .Case([](cls::NewOp make) {
        return "allocation of " + classOf(make.getVmt());
      });
}

/// A routine that the front end puts around a constructor has no positions of
/// its own. Tells the class that it makes, or nothing if `function` is no such
/// routine.
static std::optional<std::string> classMadeBy(func::FuncOp function) {
  auto position = function.getLoc()->findInstanceOf<FileLineColLoc>();
  if (!position || function.getNumResults() != 1 ||
      !isa<cls::RefType>(function.getResultTypes()[0]))
    return std::nullopt;
  std::optional<std::string> klass;
  WalkResult result = function.walk([&](Operation *op) {
    if (!siteKindOf(op))
      return WalkResult::advance();
    // With debugging information, a routine's first ops have no position.
    if (auto own = op->getLoc()->findInstanceOf<FileLineColLoc>();
        own && own != position)
      return WalkResult::interrupt();
    if (!klass && isa<cls::VmtType>(op->getOperand(0).getType()))
      klass =
          isa<cls::NewOp>(op) ? classOf(op->getOperand(0)) : unknownClass.str();
    return WalkResult::advance();
  });
  return result.wasInterrupted() ? std::nullopt : klass;
}

/// A maker that serves several classes takes the VMT first.
static std::string describeConstruction(func::CallOp call, std::string klass) {
  if (klass == unknownClass && call.getNumOperands() != 0)
    klass = classOf(call.getOperand(0));
  return "allocation of " + klass;
}

std::vector<Site> findSites(ModuleOp module) {
  llvm::StringMap<std::string> makers;
  for (func::FuncOp function : module.getOps<func::FuncOp>())
    if (std::optional<std::string> klass = classMadeBy(function))
      makers[function.getSymName()] = *klass;

  std::vector<Site> sites;
  for (func::FuncOp function : module.getOps<func::FuncOp>()) {
    size_t first = sites.size();
    std::map<std::pair<const void *, std::string>, size_t> indices;
    auto add = [&](Operation *op, SiteKind kind, const std::string &text) {
      Location loc = op->getLoc();
      const void *place = isa<UnknownLoc>(loc) ? op : loc.getAsOpaquePointer();
      auto [entry, isNew] = indices.try_emplace({place, text}, sites.size());
      if (isNew)
        sites.push_back({{},
                         kind,
                         function.getSymNameAttr(),
                         unsigned(sites.size() - first),
                         text,
                         loc});
      sites[entry->second].ops.push_back(op);
    };
    bool isMaker = makers.contains(function.getSymName());
    function.walk([&](Operation *op) {
      auto call = dyn_cast<func::CallOp>(op);
      if (call && makers.contains(call.getCallee()))
        add(op, SiteKind::Construction,
            describeConstruction(call, makers.at(call.getCallee())));
      else if (isMaker && isa<cls::NewOp>(op))
        add(op, SiteKind::AllocationInMaker, describe(op));
      else if (std::optional<SiteKind> kind = siteKindOf(op))
        add(op, *kind, describe(op));
    });
  }
  return sites;
}

std::string positionOf(Location loc) {
  auto at = loc->findInstanceOf<FileLineColLoc>();
  if (!at)
    return "?";
  return (at.getFilename().getValue() + ":" + Twine(at.getLine()) + ":" +
          Twine(at.getColumn()))
      .str();
}

} // namespace clsc
