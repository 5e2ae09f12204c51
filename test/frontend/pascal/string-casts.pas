// A constant that is cast to a string type is a string, with its header.
// RUN: clsc -O0 --run %s | FileCheck %s --match-full-lines
// CHECK: 3 2 TRUE a
{$mode objfpc}{$H+}
var
  Address: Pointer;
  Instance: TObject;
begin
  Address := Pointer(string('abc'));
  Instance := TObject(string('ab'));
  WriteLn(Length(string(Address)), ' ', Length(string(Instance)), ' ',
    Pointer(string('')) = nil, ' ', PChar(Address)^);
end.
