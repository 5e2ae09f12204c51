(* Each call, type test and allocation of the source gets a remark.

RUN: clsc %s --emit=cls-opt -o %t --remarks-file=%t.text
RUN: grep remarks.pas %t.text | grep -v '\.new\]' | FileCheck %s
RUN: clsc %s --emit=cls-opt -o %t -O0 --remarks 2>&1 | FileCheck %s --check-prefix=O0
O0: missed: call of Program.TTask.Run: no pass that ran could change it
*)
{$mode objfpc}
type
  TTask = class
    procedure Run; virtual;
  end;
  TOther = class(TTask)
    procedure Run; override;
  end;
  TKind = class of TTask;

procedure TTask.Run; begin WriteLn(1) end;
procedure TOther.Run; begin WriteLn(2) end;

procedure Local;
var
  Task: TTask;
begin
  // CHECK: :[[#@LINE+1]]:[[#]]: passed: allocation of Program.TTask: {{.*}}stack
  Task := TTask.Create;
  // CHECK: :[[#@LINE+1]]:[[#]]: passed: test for Program.TOther: always false
  WriteLn(Task is TOther);
  Task.Free;
end;

var
  Kept: array of TTask;
  Kind: TKind;
begin
  Local;
  SetLength(Kept, 2);
  // CHECK: :[[#@LINE+1]]:[[#]]: missed: allocation of Program.TTask: the object escapes
  Kept[0] := TTask.Create;
  Kind := TTask;
  if ParamCount = 0 then
    Kind := TOther;
  // CHECK: :[[#@LINE+1]]:[[#]]: missed: allocation of a class reference:
  Kept[1] := Kind.Create;
  // CHECK: :[[#@LINE+2]]:[[#]]: passed: call of Program.TTask.Run:
  // CHECK-NOT: :[[#@LINE+1]]:{{.*}}fold-type-tests
  Kept[ParamCount].Run;
  // CHECK: :[[#@LINE+1]]:[[#]]: missed: test for a class reference:
  WriteLn(Kept[ParamCount] is Kind);
end.
