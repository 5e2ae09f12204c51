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

static std::string classOf(Value vmt) {
  auto address = cls::stripCasts(vmt).getDefiningOp<cls::VmtAddrOp>();
  return address ? address.getKlass().str() : "a class reference";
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

std::vector<Site> findSites(ModuleOp module) {
  std::vector<Site> sites;
  for (func::FuncOp function : module.getOps<func::FuncOp>()) {
    size_t first = sites.size();
    std::map<std::pair<const void *, std::string>, size_t> indices;
    function.walk([&](Operation *op) {
      std::optional<SiteKind> kind = siteKindOf(op);
      if (!kind)
        return;
      Location loc = op->getLoc();
      const void *place = isa<UnknownLoc>(loc) ? op : loc.getAsOpaquePointer();
      auto [entry, isNew] =
          indices.try_emplace({place, describe(op)}, sites.size());
      if (isNew)
        sites.push_back({{},
                         *kind,
                         function.getSymNameAttr(),
                         unsigned(sites.size() - first),
                         entry->first.second,
                         loc});
      sites[entry->second].ops.push_back(op);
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
