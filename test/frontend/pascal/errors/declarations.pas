// Constants, variables and labels.
// RUN: not clsc %s -o %t 2>&1 | grep -E ': (error|note): ' | sort -t: -k2,2n -k3,3n | uniq \
// RUN:   | FileCheck %s --implicit-check-not=error:
program Declarations;
{$mode objfpc} {$goto on}
type
  TTriple = record A, B, C: Byte end;
  TAction = procedure;
procedure Act; begin end;
var
  // CHECK: :[[#@LINE+1]]:3: note: the first declaration is here
  Count: Byte;
  // CHECK: :[[#@LINE+1]]:3: error: 'Count' is declared twice
  Count: Word;
  Items: array[0..3] of Byte;
  Second: Byte absolute Items[1];
  // CHECK: :[[#@LINE+1]]:25: error: 'absolute' needs a variable, or a part of one at a fixed offset
  Moving: Byte absolute Items[Count];
  // CHECK: :[[#@LINE+1]]:9: error: only one variable at a time can have a value or an address
  Left, Right: Byte = 1;
  // CHECK: :[[#@LINE+1]]:18: error: expected a constant
  Copied: Byte = Count;
  // CHECK: :[[#@LINE+1]]:17: error: expected an integer constant
  Short: string[1.5];
threadvar
  // CHECK: :[[#@LINE+1]]:3: error: a thread variable cannot have a value
  Depth: Byte = 1;
const
  // CHECK: :[[#@LINE+1]]:14: error: expected a constant
  Changing = Count;
  // CHECK: :[[#@LINE+1]]:22: error: 'deprecated' is given twice
  Old = 1 deprecated deprecated;
  // CHECK: :[[#@LINE+1]]:34: error: this string is longer than the array
  Letters: array[1..2] of Char = 'abc';
  // CHECK: :[[#@LINE+1]]:19: error: expected '@' before the routine's name
  Bare: TAction = Act;
  Start: TTriple = (A: 1; B: 2);
  // CHECK: :[[#@LINE+1]]:35: error: 'A' must come before 'B'
  Swapped: TTriple = (A: 1; B: 2; A: 3);
  // CHECK: :[[#@LINE+1]]:25: error: 'B' needs a value before 'C'
  Gap: TTriple = (A: 1; C: 3);
  // CHECK: :[[#@LINE+1]]:20: error: division by zero
  Infinite = 1 div 0;
  // CHECK: :[[#@LINE+1]]:10: error: this constant expression overflows
  Vast = High(QWord) * 2;
  // CHECK: :[[#@LINE+1]]:17: error: expected a GUID such as '{00000000-0000-0000-C000-000000000046}'
  Guid: TGuid = '{0}';
resourcestring
  // CHECK: :[[#@LINE+1]]:13: error: expected a string constant
  Message = 5;
label Placed, Never, Inside;
procedure Nested;
label Own;
  procedure Inner;
  begin
    // CHECK: :[[#@LINE+1]]:5: error: the label 'Own' belongs to another routine
    Own:
  end;
begin
  // CHECK: :[[#@LINE+1]]:8: error: this label belongs to another routine
  goto Placed;
end;
begin
  Placed:
  // CHECK: :[[#@LINE+1]]:8: error: the label 'Never' is never placed
  goto Never;
  // CHECK: :[[#@LINE+1]]:8: error: a 'goto' cannot enter or leave a part of a 'try' statement
  goto Inside;
  // CHECK: :[[#@LINE+1]]:8: error: 'Count' is not declared as a label
  goto Count;
  try
    Inside:
  finally
  end;
  // CHECK: :[[#@LINE+1]]:3: error: the label 'Placed' is placed twice
  Placed:
{$goto off}
  // CHECK: :[[#@LINE+1]]:3: error: 'goto' needs '{$goto on}'
  goto Placed;
end.
