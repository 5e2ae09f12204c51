(* The most frequent class is tested for first, and the others still work.

RUN: clsc %s --profile-generate=%t.profile -o %t
DEFINE: %{guards} = clsc %s --profile-use=%t.profile --emit=cls-opt --disable=inline-calls
RUN: %t 2 && %{guards} | FileCheck %s -DFIRST=TTwo
RUN: %t 6 && %{guards} | FileCheck %s -DFIRST=TSix
CHECK-LABEL: func private @Program.Ask(
CHECK-NOT: cls.is
CHECK: cls.is {{.*}}[@Program.[[FIRST]]]

RUN: clsc %s --profile-use=%t.profile --check-optimizations --run -- 3 \
RUN:   | FileCheck %s --check-prefix=SUM
SUM: 321
*)
{$mode objfpc}
type
  TNumber = class
    function Value: Integer; virtual; abstract;
  end;
  TOne = class(TNumber) function Value: Integer; override; end;
  TTwo = class(TNumber) function Value: Integer; override; end;
  TThree = class(TNumber) function Value: Integer; override; end;
  TFour = class(TNumber) function Value: Integer; override; end;
  TFive = class(TNumber) function Value: Integer; override; end;
  TSix = class(TNumber) function Value: Integer; override; end;

function TOne.Value: Integer; begin Result := 1 end;
function TTwo.Value: Integer; begin Result := 2 end;
function TThree.Value: Integer; begin Result := 3 end;
function TFour.Value: Integer; begin Result := 4 end;
function TFive.Value: Integer; begin Result := 5 end;
function TSix.Value: Integer; begin Result := 6 end;

function Ask(Number: TNumber): Integer;
begin
  Result := Number.Value;
end;

type
  TKind = class of TNumber;
const
  Kinds: array[1..6] of TKind = (TOne, TTwo, TThree, TFour, TFive, TSix);
var
  Favourite, Turn, Sum: Integer;
begin
  Favourite := Ord(ParamStr(1)[1]) - Ord('0');
  Sum := 0;
  for Turn := 1 to 6 do
    Inc(Sum, Ask(Kinds[Turn].Create));
  for Turn := 1 to 100 do
    Inc(Sum, Ask(Kinds[Favourite].Create));
  WriteLn(Sum);
end.
