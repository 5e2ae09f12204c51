// RUN: clsc -g -O0 %s -o %t
// RUN: llvm-dwarfdump --name=Debugger.TShape.Grow --show-children %t | FileCheck %s --check-prefix=LOCALS
// RUN: llvm-dwarfdump --name=TShape --show-children %t | FileCheck %s --check-prefix=CLASS
// RUN: llvm-dwarfdump --name=Shape %t | FileCheck %s --check-prefix=GLOBAL
// RUN: llvm-dwarfdump --verify %t
// RUN: clsc -O0 --emit=cls %s -o - | FileCheck %s --check-prefix=PLAIN
program Debugger;
{$mode objfpc} {$H+}

// PLAIN-NOT: dbg.declare

// CLASS: DW_TAG_inheritance
// CLASS: DW_AT_name ("Title")
// CLASS: DW_AT_name ("Next")
// CLASS-NEXT: DW_AT_type ({{.*}} "TShape *")
type
  TShape = class
    Title: string;
    Next: TShape;
    procedure Grow(var Size: LongInt);
  end;

// LOCALS-DAG: DW_AT_name ("Self")
// LOCALS-DAG: DW_AT_name ("Size")
// LOCALS-DAG: DW_AT_type ({{.*}} "LongInt &")
// LOCALS-DAG: DW_AT_name ("Step")
// LOCALS-DAG: DW_AT_name ("Short")
procedure TShape.Grow(var Size: LongInt);
var
  Step: LongInt;
  Short: string[9];

  procedure Apply;
  begin
    Inc(Size, Step);
  end;

begin
  Step := 2;
  Short := Title;
  Apply;
end;

// GLOBAL: DW_TAG_variable
// GLOBAL: DW_AT_location (DW_OP_addr
var
  Shape: TShape;
  Total: LongInt;
begin
  Shape := TShape.Create;
  Shape.Title := 'round';
  Shape.Grow(Total);
end.
