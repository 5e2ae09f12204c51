// With CLSC_HEAP=malloc, valgrind sees each block, and names who misused it.
// REQUIRES: valgrind
// RUN: clsc -g %s -o %t
// RUN: env CLSC_HEAP=malloc valgrind -q --leak-check=full %t 2>&1 | FileCheck %s
program Checked;
{$mode objfpc}

type
  TCell = class
    Value: LongInt;
  end;

procedure UseAfterFree;
var
  Cell: TCell;
begin
  Cell := TCell.Create;
  Cell.Free;
  // CHECK: Invalid write of size 4
  // CHECK-NEXT: Checked.UseAfterFree (valgrind.pas:[[#@LINE+1]])
  Cell.Value := 1;
end;

procedure Leak;
begin
  // CHECK: definitely lost
  // CHECK: Checked.Leak (valgrind.pas:[[#@LINE+1]])
  GetMem(100);
end;

begin
  Leak;
  UseAfterFree;
end.
