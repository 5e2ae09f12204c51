// RUN: clsc -O0 --emit=cls %s -o - | FileCheck %s
// RUN: clsc --run %s | FileCheck %s --check-prefix=OUTPUT
program Appending;
{$mode objfpc} {$H+} {$R+}

type
  TEntry = record
    Name: string;
  end;

var
  Lines: array of string;
  Grid: array of array of string;
  Entries: array of TEntry;

// CHECK-LABEL: func.func private @Appending.SamePlace(
// CHECK-NOT: clsc_ansi_concat
procedure SamePlace(I: Integer);
begin
  Lines[I] := Lines[I] + 'a';
  Lines[I + 1] := Lines[I + 1] + 'bb' + Lines[I];
  Lines[High(Lines)] := Lines[High(Lines)] + 'c';
  Grid[I, I] := Grid[I, I] + 'd';
  Entries[I].Name := Entries[I].Name + 'e';
end;

// CHECK-LABEL: func.func private @Appending.OtherPlace(
// CHECK-NOT: clsc_ansi_append
// CHECK-COUNT-3: call @clsc_ansi_concat
procedure OtherPlace(I: Integer);
var
  First: ^TEntry;
begin
  Lines[I + 1] := Lines[I - 1] + 'f';
  Grid[I, 0] := Grid[0, I] + 'g';
  First := @Entries[0];
  with Entries[I] do
    Name := First^.Name + 'h';
end;

begin
  Lines := ['0', '1', '2'];
  SetLength(Grid, 2, 2);
  SetLength(Entries, 2);
  SamePlace(0);
  // OUTPUT: 0a 1bb0a 2c d e
  WriteLn(Lines[0], ' ', Lines[1], ' ', Lines[2], ' ', Grid[0, 0], ' ', Entries[0].Name);
  OtherPlace(1);
  // OUTPUT-NEXT: 0af g eh
  WriteLn(Lines[2], ' ', Grid[1, 0], ' ', Entries[1].Name);
end.
