// RUN: clsc --emit=cls %s -o - | FileCheck %s
program Checks;

type
  PCell = ^TCell;
  TCell = record
    Value: LongInt;
    Next: PCell;
    Gap: array[0..9999] of Byte;
    Last: LongInt;
  end;

// CHECK-LABEL: func private @Checks.Twice(
// CHECK: cls.check_nil accessed %arg0
// CHECK-NOT: cls.check_nil
procedure Twice(Cell: PCell; Again: Boolean);
begin
  Cell^.Value := 1;
  if Again then Cell^.Next := nil;
  Cell^.Value := 2;
end;

// CHECK-LABEL: func private @Checks.OnOnePath(
// CHECK-COUNT-2: cls.check_nil accessed %arg0
procedure OnOnePath(Cell: PCell; Early: Boolean);
begin
  if Early then Cell^.Value := 1;
  Cell^.Next := nil;
end;

// CHECK-LABEL: func private @Checks.Moved(
// CHECK: cls.check_nil accessed %arg0
// CHECK: %[[NEXT:.+]] = llvm.load
// CHECK: cls.check_nil accessed %[[NEXT]]
procedure Moved(Cell: PCell);
begin
  Cell := Cell^.Next;
  Cell^.Value := 1;
end;

// The hardware would not trap this far from nil.
// CHECK-LABEL: func private @Checks.Distant(
// CHECK: cls.check_nil %arg0
procedure Distant(Cell: PCell);
begin
  Cell^.Last := 1;
end;

// CHECK-LABEL: func private @Checks.OnlyAddress(
// CHECK-NOT: cls.check_nil
// CHECK: return
function OnlyAddress(Cell: PCell): Pointer;
begin
  OnlyAddress := @Cell^.Next;
end;

var
  First: PCell;
begin
  Twice(First, True);
  OnOnePath(First, True);
  Moved(First);
  Distant(First);
  First := OnlyAddress(First);
end.
