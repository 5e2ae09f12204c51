{ Each operation rounds by the mode of its moment, though its inputs are constant. }
program rounding_modes;
{$mode objfpc}
uses Math;

function Third(X: Double): Double;
begin
  Result := X / 3;
end;

procedure Show(Mode: TFPURoundingMode; X: Double; Large: LongInt);
var
  Whole: Int64;
  Part: Double;
  Small: Single;
begin
  SetRoundMode(Mode);
  Whole := Round(X);
  Part := Third(X);
  Small := Large;
  SetRoundMode(rmNearest);
  if ParamCount = 0 then
    WriteLn(Whole, ' ', HexStr(PQWord(@Part)^, 16), ' ', Trunc(Small), ' ', Round(X));
end;

begin
  Show(rmUp, 2.5, 16777217);
  Show(rmDown, 2.5, 16777219);
  Show(rmTruncate, -3.5, 16777219);
end.
