// Thread variables take nothing from a thread's stack, however large they are.
// RUN: clsc --run %s | FileCheck %s
// RUN: clsc --target=i386 --run %s | FileCheck %s
program ThreadVariables;

threadvar
  Table: array[0..2 * DefaultStackSize] of Byte;

function Run(Argument: Pointer): PtrInt;
begin
  Table[ParamCount] := 7;
  // CHECK: the thread has 7
  WriteLn('the thread has ', Table[0]);
  Run := 0;
end;

begin
  WaitForThreadTerminate(BeginThread(@Run), 0);
end.
