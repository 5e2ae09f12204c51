// Neither a list with a range nor a bitpacked array has plain elements.
// RUN: not clsc %s 2>&1 | FileCheck %s --implicit-check-not=error:
{$mode objfpc}
type
  TDigit = 0..7;
var
  Bits: bitpacked array[0..3] of TDigit;
  Digits: array of TDigit;
procedure printf(Format: PChar; Items: array of const); cdecl; external 'c';
begin
  // CHECK: :[[@LINE+1]]:{{.*}} error: cannot convert 'array[0..3] of TDigit' to 'array of TDigit'
  Digits := Bits;
  // CHECK: :[[@LINE+1]]:{{.*}} error: expected a string or an array, but found 'set of Byte'
  WriteLn(Length([1..3]));
  // CHECK: :[[@LINE+1]]:{{.*}} error: cannot convert a list with a range to 'array of const'
  printf('', [1..3]);
end.
