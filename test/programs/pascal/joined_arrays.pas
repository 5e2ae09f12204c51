{ A variable is read after the calls that stand beside it. }
program joined_arrays;
{$mode objfpc}{$modeswitch arrayoperators}
var
  Items, Joined: array of Integer;
  Grid: array of array of Byte;
  Rows: Integer;

function Replace: Integer;
begin
  Items := [7, 8, 9];
  Rows := 5;
  Result := 1;
end;

begin
  Items := [1, 2];
  Joined := Items + [Replace];
  WriteLn(Length(Joined), ' ', Joined[0]);
  Items := [1, 2];
  Joined := Concat(Items, [Replace]);
  WriteLn(Length(Joined), ' ', Joined[0]);
  Rows := 2;
  SetLength(Grid, Rows, Replace);
  WriteLn(Length(Grid));
end.
