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
// CHECK: :[[#@LINE+1]]:11: error: only an assembler routine can be 'nostackframe'
procedure Bare; nostackframe; begin end;
// CHECK: :[[#@LINE+1]]:28: error: 'deprecated' is given twice
procedure Old; deprecated; deprecated; begin end;
// CHECK: :[[#@LINE+1]]:10: error: a function cannot give 'Text'
function Opened: Text; begin end;
// CHECK: :[[#@LINE+1]]:11: note: the other one is here
procedure Same(A: Byte); begin end;
// CHECK: :[[#@LINE+1]]:11: error: 'Same' is declared twice with these parameters
procedure Same(B: Byte); begin end;
procedure Same(A: Char); begin end;
// CHECK: :[[#@LINE+1]]:11: error: 'Missing' is declared, but has no body
procedure Missing; forward;
// CHECK: :[[#@LINE+1]]:11: note: the declaration is here
procedure Renamed(A: Byte); forward;
// CHECK: :[[#@LINE+1]]:11: error: this heading differs from the declaration
procedure Renamed(B: Byte); begin end;
// CHECK: :[[#@LINE+1]]:10: note: the declaration is here
function Retyped: Byte; forward;
// CHECK: :[[#@LINE+1]]:10: error: this heading differs from the declaration
function Retyped: Word; begin end;
// CHECK: :[[#@LINE+1]]:18: error: 'OwnName' already names the function's result
function OwnName(OwnName: Byte): Byte; begin end;
// CHECK: :[[#@LINE+1]]:17: error: 'Result' already names the function's result
function Hidden(Result: Byte): Byte; begin end;
// CHECK: :[[#@LINE+1]]:11: error: the variables of 'Large' are too large for the target
procedure Large; var A, B, C: TBig; begin end;
procedure Leave;
begin
  // CHECK: :[[#@LINE+1]]:3: error: only a function can exit with a value
  Exit(1);
  // CHECK: :[[#@LINE+1]]:3: error: this is not inside a loop
  Break;
  while True do
    try
    finally
      // CHECK: :[[#@LINE+1]]:7: error: control cannot leave a 'finally' part
      Continue;
    end;
end;
begin
end.
