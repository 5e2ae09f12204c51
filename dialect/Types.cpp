// The types of the cls dialect. In memory, each is a pointer.

#include "dialect/Dialect.h"

#include "mlir/Dialect/LLVMIR/LLVMInterfaces.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace clsc::cls;

#define GET_TYPEDEF_CLASSES
#include "dialect/Types.cpp.inc"

namespace {

Type pointerLike(Type type) {
  return LLVM::LLVMPointerType::get(type.getContext());
}

template <typename T>
struct PointerLayout
    : DataLayoutTypeInterface::ExternalModel<PointerLayout<T>, T> {
  llvm::TypeSize getTypeSize(Type type, const DataLayout &layout,
                             DataLayoutEntryListRef /*entries*/) const {
    return layout.getTypeSize(pointerLike(type));
  }
  llvm::TypeSize getTypeSizeInBits(Type type, const DataLayout &layout,
                                   DataLayoutEntryListRef /*entries*/) const {
    return layout.getTypeSizeInBits(pointerLike(type));
  }
  uint64_t getABIAlignment(Type type, const DataLayout &layout,
                           DataLayoutEntryListRef /*entries*/) const {
    return layout.getTypeABIAlignment(pointerLike(type));
  }
  uint64_t getPreferredAlignment(Type type, const DataLayout &layout,
                                 DataLayoutEntryListRef /*entries*/) const {
    return layout.getTypePreferredAlignment(pointerLike(type));
  }
};

/// Lets `llvm.load` and `llvm.store` take the type.
template <typename T>
struct Loadable
    : LLVM::PointerElementTypeInterface::ExternalModel<Loadable<T>, T> {
  unsigned getSizeInBytes(Type type, const DataLayout &layout) const {
    return layout.getTypeSize(type);
  }
};

template <typename... Types>
void attachPointerModels(MLIRContext &context) {
  (Types::template attachInterface<PointerLayout<Types>, Loadable<Types>>(
       context),
   ...);
}

} // namespace

void ClsDialect::registerTypes() {
  addTypes<InterfaceType, RefType, VmtType>();
  attachPointerModels<InterfaceType, RefType, VmtType>(*getContext());
}

FlatSymbolRefAttr clsc::cls::declaredSymbol(Type type) {
  return llvm::TypeSwitch<Type, FlatSymbolRefAttr>(type)
      .Case<InterfaceType, RefType, VmtType>(
          [](auto named) { return named.getSymbol(); })
      .Default(FlatSymbolRefAttr());
}

bool clsc::cls::isAddress(Type type) {
  return isa<LLVM::LLVMPointerType, InterfaceType, RefType, VmtType>(type);
}
