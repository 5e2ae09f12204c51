// Headings, directives and bodies.
// RUN: not clsc %s -o %t 2>&1 | grep -E ': (error|note): ' | sort -t: -k2,2n -k3,3n | uniq \
// RUN:   | FileCheck %s --implicit-check-not=error:
program Routines;
{$mode objfpc}
type
  TBig = array[0..High(Int64) div 2] of Byte;
// CHECK: :[[#@LINE+1]]:22: error: a file must be a 'var' parameter
procedure ByValue(F: Text); begin end;
// CHECK: :[[#@LINE+1]]:20: error: 'A' is declared twice
procedure Twice(A, A: Byte); external;
// CHECK: :[[#@LINE+1]]:29: error: this kind of parameter cannot have a default value
procedure Untyped(const A = 1); begin end;
// CHECK: :[[#@LINE+1]]:34: error: a variable parameter cannot have a default value
procedure Variable(var A: Byte = 1); begin end;
// CHECK: :[[#@LINE+1]]:28: error: this parameter needs a default value, since the one before has one
procedure Gap(A: Byte = 1; B: Byte); begin end;
// CHECK: :[[#@LINE+1]]:17: error: only a method can be 'virtual'
procedure Free; virtual; begin end;
// CHECK: :[[#@LINE+1]]:11: error: only an external 'cdecl' routine can be 'varargs'
procedure Variadic; varargs; begin end;
// CHECK: :[[#@LINE+1]]:17: error: only an external 'cdecl' routine can take an 'array of const'
procedure Items(A: array of const); cdecl; begin end;
procedure Bare; nostackframe; begin end;
procedure Old; deprecated; deprecated; begin end;
function Opened: Text; begin end;
procedure Same(A: Byte); begin end;
procedure Same(B: Byte); begin end;
procedure Same(A: Char); begin end;
procedure Missing; forward;
procedure Renamed(A: Byte); forward;
procedure Renamed(B: Byte); begin end;
function Retyped: Byte; forward;
function Retyped: Word; begin end;
function OwnName(OwnName: Byte): Byte; begin end;
function Hidden(Result: Byte): Byte; begin end;
procedure Large; var A, B, C: TBig; begin end;
procedure Leave;
begin
  Exit(1);
  Break;
  while True do
    try
    finally
      Continue;
    end;
end;
begin
end.
