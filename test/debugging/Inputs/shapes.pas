program Shapes;
{$mode objfpc} {$H+}

type
  TColor = (Red, Green, Blue = 7);
  TPart = record
    Weights: array of Integer;
  end;
  TShape = class
    Title: string;
    Next: TShape;
    Parts: array of TPart;
    procedure Grow(var Size: LongInt; const Steps: array of Integer); virtual;
  end;

procedure TShape.Grow(var Size: LongInt; const Steps: array of Integer);
var
  Step: LongInt;
  Short: string[9];
  Wide: UnicodeString;
  Color: TColor;
  Colors: set of TColor;
  Letters: set of Char;
  Names, None: array of string;

  procedure Apply;
  begin
    Inc(Size, Step);
  end;

begin
  Step := Steps[ParamCount];
  Short := Title;
  Wide := 'wide';
  Color := Blue;
  Colors := [Red, Blue];
  Letters := ['a'..'c', 'x'];
  Names := ['x', 'y'];
  Apply;
  WriteLn(Short, Wide, Color, Length(None));
  WriteLn(Step);
end;

var
  Shape: TShape;
  Total: LongInt = 10;
begin
  Shape := TShape.Create;
  Shape.Title := 'round';
  SetLength(Shape.Parts, 2);
  Shape.Parts[1].Weights := [3, 6];
  Shape.Grow(Total, [4, 5]);
end.
