// The rules that only Delphi's mode has, and those that it lacks.
// RUN: not clsc %s -o %t 2>&1 | grep -E ': (error|note): ' | sort -t: -k2,2n -k3,3n | uniq \
// RUN:   | FileCheck %s --implicit-check-not=error:
program Delphi;
{$mode delphi}
type
  // CHECK: :[[#@LINE+1]]:3: error: in this mode 'TEarly' must be defined in the section that announces it
  TEarly = class;
var
  // CHECK: :[[#@LINE+1]]:14: error: in this mode a class reference needs a type declaration of its own
  Reference: class of TObject;
type
  TEarly = class
    Size: Byte;
    procedure Resize(Size: Byte); virtual; abstract;
  end;
  TPair = record A, B: Byte end;
  TBaseHelper = record helper for TPair end;
  // CHECK: :[[#@LINE+1]]:48: error: in this mode a record helper has no parent
  TPairHelper = record helper(TBaseHelper) for TPair
    // CHECK: :[[#@LINE+1]]:31: error: a record helper's property needs an accessor of the helper
    property First: Byte read A;
  end;
const
  Gap: TPair = (B: 2);
// CHECK: :[[#@LINE+1]]:11: note: the other one is here
procedure Same(A: Byte); begin end;
// CHECK: :[[#@LINE+1]]:11: error: in this mode every overload of 'Same' must be marked 'overload'
procedure Same(A: Char); begin end;
// CHECK: :[[#@LINE+1]]:10: error: the function 'Typeless' needs a result type
function Typeless; begin end;
function Named: Byte;
var
  Named: Byte;
  // CHECK: :[[#@LINE+1]]:3: error: 'Result' already names the function's result
  Result: Byte;
  Start: Byte = 1;
begin
end;
begin
end.
