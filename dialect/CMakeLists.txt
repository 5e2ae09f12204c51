set(LLVM_TARGET_DEFINITIONS Dialect.td)
mlir_tablegen(Dialect.h.inc -gen-dialect-decls -dialect=cls)
mlir_tablegen(Dialect.cpp.inc -gen-dialect-defs -dialect=cls)
mlir_tablegen(Types.h.inc -gen-typedef-decls -typedefs-dialect=cls)
mlir_tablegen(Types.cpp.inc -gen-typedef-defs -typedefs-dialect=cls)

set(LLVM_TARGET_DEFINITIONS Attributes.td)
mlir_tablegen(Attributes.h.inc -gen-attrdef-decls -attrdefs-dialect=cls)
mlir_tablegen(Attributes.cpp.inc -gen-attrdef-defs -attrdefs-dialect=cls)
mlir_tablegen(Enums.h.inc -gen-enum-decls)
mlir_tablegen(Enums.cpp.inc -gen-enum-defs)

set(LLVM_TARGET_DEFINITIONS Ops.td)
mlir_tablegen(Ops.h.inc -gen-op-decls)
mlir_tablegen(Ops.cpp.inc -gen-op-defs)
add_public_tablegen_target(ClsDialectIncGen)

clsc_add_library(ClsDialect MLIR DEPENDS ClsDialectIncGen)
