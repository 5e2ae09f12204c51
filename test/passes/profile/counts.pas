(* A program writes its counts however it ends.

RUN: rm -rf %t && mkdir -p %t/elsewhere && cd %t
RUN: clsc %s --profile-generate -o counted
RUN: ./counted && FileCheck %s < counts.profile
RUN: mv counts.profile expected
RUN: not ./counted halt && cmp counts.profile expected && rm counts.profile
RUN: not ./counted raise && cmp counts.profile expected && rm counts.profile
RUN: not ./counted fault && cmp counts.profile expected && rm counts.profile
RUN: ./counted chdir && cmp counts.profile expected
RUN: env CLSC_PROFILE=other ./counted && cmp other expected

CHECK:      clsc-profile 1
CHECK-NEXT: program
CHECK-DAG:  1 Program.TCircle Program.Visit #0 call of Program.TShape.Sides
CHECK-DAG:  9 Program.TSquare Program.Visit #0 call of Program.TShape.Sides
CHECK-DAG:  9 Program.TSquare Program.Visit #1 call of Program.TShape.Kind
CHECK-DAG:  1 Program.TCircle Program.Visit #2 test for Program.TCircle
CHECK-DAG:  1 Program.TCircle Program.Visit #3 cast to Program.TCircle
CHECK-DAG:  1 Program.TCircle Program.Visit #4 call of Program.INamed.Name
CHECK:      total

Neither the level, the strategy nor the target changes the counts.
RUN: clsc %s --profile-generate=plain -O0 --type-tests=walk --run && cmp plain expected
RUN: clsc %s --profile-generate=arm --target=arm --run && cmp arm expected

RUN: env CLSC_PROFILE=missing/file ./counted 2>&1 | FileCheck %s --check-prefix=UNWRITABLE
UNWRITABLE: error: cannot write the profile '{{.*}}missing/file': No such file or directory

Profiles add up. A site that never ran has no counts.
RUN: clsc %s --profile-use=expected --profile-use=arm --emit=cls-opt -O0 \
RUN:   | FileCheck %s --check-prefix=USED
USED: ["Sides"]({{.*}}cls.receivers = {Program.TCircle = 2 : i64, Program.TSquare = 18 : i64}
USED: ["Rare"]({{.*}}cls.receivers = {}

RUN: clsc %s --profile-use=expected --print=precision | FileCheck %s --check-prefix=REPORT \
RUN:   --implicit-check-not=UNSOUND --implicit-check-not=Rare
REPORT:      call of Program.TShape.Sides [in Program.Visit]: count 10, {Program.TCircle, Program.TSquare}
REPORT-NEXT:   seen classes 2, targets 2
REPORT-NEXT:   cha classes 4, targets 2
REPORT-NEXT:   rta classes {{[23]}}, targets 2
REPORT-NEXT:   flow classes 2, targets 2
REPORT:      Calls that ran: 3. Type tests that ran: 2.
REPORT:      seen 1.67 1.33 66.7% 100.0% 1.50 0
REPORT-NEXT: cha 3.00 1.33 66.7% 100.0%

RUN: clsc %s --profile-use=expected --print=precision-csv | FileCheck %s --check-prefix=CSV
CSV: position,function,site,count,analysis,classes,targets,missed
CSV: "Program.Visit","call of Program.TShape.Sides",10,"cha",4,2,0
CSV: "Program.Visit","test for Program.TCircle",10,"seen",2,,0
*)
{$mode objfpc}{$interfaces corba}
type
  INamed = interface
    procedure Name;
  end;
  TShape = class
    function Sides: Integer; virtual; abstract;
    class procedure Kind; virtual;
    procedure Rare; virtual;
  end;
  TCircle = class(TShape, INamed)
    function Sides: Integer; override;
    procedure Name;
  end;
  TSquare = class(TShape)
    function Sides: Integer; override;
  end;
  TTriangle = class(TShape)
    function Sides: Integer; override;
  end;

class procedure TShape.Kind; begin end;
procedure TShape.Rare; begin end;
function TCircle.Sides: Integer; begin Result := 0 end;
procedure TCircle.Name; begin end;
function TSquare.Sides: Integer; begin Result := 4 end;
function TTriangle.Sides: Integer; begin Result := 3 end;

procedure Visit(Shape: TShape);
var
  Named: INamed;
begin
  WriteLn(Shape.Sides);
  Shape.Kind;
  if Shape is TCircle then
  begin
    Named := Shape as TCircle;
    Named.Name;
  end;
  if ParamCount > 5 then
    Shape.Rare;
end;

var
  Turn: Integer;
  Spare: TTriangle;
  Nowhere: PInteger;
begin
  Visit(TCircle.Create);
  for Turn := 1 to 9 do
    Visit(TSquare.Create);
  if ParamCount > 5 then
    WriteLn(Spare is TTriangle);
  if ParamStr(1) = 'halt' then
    Halt(3);
  if ParamStr(1) = 'raise' then
    raise TObject.Create;
  if ParamStr(1) = 'fault' then
    Nowhere^ := 1;
  if ParamStr(1) = 'chdir' then
    ChDir('elsewhere');
end.
