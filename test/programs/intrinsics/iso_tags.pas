{ In mode iso, New takes the values of a record's tags. }
{$mode iso}
program iso_tags(output);
type
  TShape = record
    case IsRound: Boolean of
      True: (Radius: Integer);
      False: (case Sides: Integer of 3: (Base: Integer); 4: (Width, Height: Integer));
  end;
var
  Shape: ^TShape;
begin
  New(Shape, False, 4);
  WriteLn(Shape^.IsRound, Shape^.Sides);
  Dispose(Shape, False, 4);
  New(Shape, True);
  WriteLn(Shape^.IsRound);
  Dispose(Shape);
end.
