(* RUN: not clsc %s -Fu%S/Inputs -o %t 2>&1 | FileCheck %s --implicit-check-not=error:
*)
MODULE Modules;
IMPORT Broken, Handles, InOut, InOut;
FROM InOut IMPORT WriteLn, Absent;
FROM Handles IMPORT ADDRESS;
EXPORT handle;
VAR handle : Handles.Handle; outer : INTEGER;

MODULE Local;
  IMPORT handle, unknown;
  EXPORT shown, promised;
  VAR shown, hidden : INTEGER;
BEGIN
  outer := 1
END Local;

BEGIN
  Local.shown := shown;
  Local.hidden := 1;
  handle := NIL;
  handle^ := 1
END Modules.

(*
CHECK: :7:8: error: only a definition module or a local module can export
CHECK: Broken.def:2:27: error: 'Ghost' is exported, but not declared
CHECK: Broken.def:3:6: error: the implementation does not declare the opaque type 'Undeclared'
CHECK: Broken.mod:2:6: error: the opaque type 'Large' must be a pointer or another scalar type
CHECK: Broken.def:4:11: error: procedure 'Missing' has no body
CHECK: Broken.mod:3:11: error: the heading of 'Differs' differs from its declaration
CHECK: Broken.def:5:11: note: the declaration is here
CHECK: :5:28: error: module 'InOut' does not export 'Absent'
CHECK: :6:21: error: module 'Handles' does not export 'ADDRESS'
CHECK: :12:17: error: 'promised' is exported, but not declared
CHECK: :11:18: error: 'unknown' is not declared outside the module
CHECK: :15:3: error: 'outer' is not declared
CHECK: :20:9: error: module 'Local' does not export 'hidden'
CHECK: :22:3: error: 'Handle' is opaque here
*)
