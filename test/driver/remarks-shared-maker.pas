(* A class with a NewInstance of its own is made by a routine that takes the VMT.
   The remark still names the class, and says why the object is on the heap.

RUN: clsc %s --emit=cls-opt -o %t --remarks 2>&1 | FileCheck %s
*)
{$mode objfpc}
type
  TFirst = class(TInterfacedObject);
  TSecond = class(TInterfacedObject);
var
  Kept: array[0..1] of TObject;
begin
  // CHECK: :[[#@LINE+1]]:[[#]]: missed: allocation of Program.TFirst:
  Kept[0] := TFirst.Create;
  // CHECK: :[[#@LINE+1]]:[[#]]: missed: allocation of Program.TSecond:
  Kept[1] := TSecond.Create;
  WriteLn(Kept[ParamCount].ClassName);
end.
