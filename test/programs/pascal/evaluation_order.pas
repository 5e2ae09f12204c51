{ Short circuits, and how often each operand runs. }
program evaluation_order;
{$mode objfpc}{$H+}
var
  Calls: Integer;
  Cells: array[0..3] of Integer;

function Note(Value: Integer): Integer;
begin Write(Value, ' '); Inc(Calls); Result := Value; end;

function Yes(Value: Integer): Boolean;
begin Result := Note(Value) > 0; end;

function Piece(Value: Integer): string;
begin Result := Chr(Ord('a') + Note(Value)); end;

var I: Integer;
begin
  WriteLn(Note(1) + Note(2) * Note(3));
  WriteLn(Yes(0) and Yes(1), ' ', Yes(2) or Yes(3), ' ', Yes(4) xor Yes(5));
  {$B+} WriteLn(Yes(0) and Yes(1), ' ', Yes(2) or Yes(3)); {$B-}
  WriteLn(Piece(0) + Piece(1) + Piece(2));
  Cells[Note(1)] += 5;
  WriteLn(Cells[1]);
  for I := Note(1) to Note(2) do Write('round ');
  WriteLn;
  case Note(3) of
    1, 2: WriteLn('low');
    3..5: WriteLn('middle');
  end;
  WriteLn(Note(4) in [1..3, 5], ' ', Calls);
end.
