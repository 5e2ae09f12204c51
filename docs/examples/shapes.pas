program Shapes;
{$mode objfpc}

type
  TShape = class
    function Area: Integer; virtual; abstract;
  end;

  TRectangle = class(TShape)
    Width, Height: Integer;
    function Area: Integer; override;
  end;

  TSquare = class(TRectangle);

  TTriangle = class(TShape)
    Base, Height: Integer;
    function Area: Integer; override;
  end;

function TRectangle.Area: Integer;
begin
  Result := Width * Height;
end;

function TTriangle.Area: Integer;
begin
  Result := Base * Height div 2;
end;

function IsBoxy(Shape: TShape): Boolean;
begin
  Result := Shape is TRectangle;
end;

function AreaOf(Shape: TShape): Integer;
begin
  Result := Shape.Area;
end;

var
  Rectangle, Square: TRectangle;
  Triangle: TTriangle;
  Shape: TShape;
  All: array[1..3] of TShape;
begin
  Rectangle := TRectangle.Create;
  Rectangle.Width := 2;
  Rectangle.Height := 3;
  Square := TSquare.Create;
  Square.Width := 4;
  Square.Height := 4;
  Triangle := TTriangle.Create;
  Triangle.Base := 5;
  Triangle.Height := 2;

  All[1] := Rectangle;
  All[2] := Square;
  All[3] := Triangle;
  for Shape in All do
    WriteLn(Shape.ClassName, ': area ', AreaOf(Shape), ', boxy ', IsBoxy(Shape));
end.
