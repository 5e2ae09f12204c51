// All ops of the cls dialect.

include "dialect/ControlOps.td"
include "dialect/ObjectOps.td"
include "dialect/SymbolOps.td"
include "dialect/TypeTestOps.td"
