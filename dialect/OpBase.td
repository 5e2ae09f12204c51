// What the ops of the cls dialect share.

#ifndef CLSC_DIALECT_OPBASE_TD
#define CLSC_DIALECT_OPBASE_TD

include "dialect/Attributes.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/MemorySlotInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Cls_Op<string mnemonic, list<Trait> traits = []>
    : Op<Cls_Dialect, mnemonic, traits>;

def Cls_MayRaise : NativeOpTrait<"MayRaise"> {
  let cppNamespace = "::clsc::cls";
}

def Cls_FaultResource : Resource<"::clsc::cls::FaultResource">;

// A check stays when nothing uses it, and a handler may read any memory.
def Cls_Faults : TraitList<[
  Cls_MayRaise, MemoryEffects<[MemRead, MemWrite<Cls_FaultResource>]>
]>;

def Cls_UsesSymbols
    : TraitList<[DeclareOpInterfaceMethods<SymbolUserOpInterface>]>;

#endif
