MODULE Shapes;
FROM InOut IMPORT WriteString;
FROM Storage IMPORT ALLOCATE;

TYPE
  Color = (red, green, blue);
  Colors = SET OF Color;
  Digits = SET OF [3..12];
  Link = POINTER TO Shape;
  CLASS Shape;
    sides: CARDINAL;
    title: ARRAY [0..5] OF CHAR;
    next: Link;
    VIRTUAL PROCEDURE Grow(VAR size: INTEGER; text: ARRAY OF CHAR);
  END Shape;

CLASS IMPLEMENTATION Shape;
  VIRTUAL PROCEDURE Grow(VAR size: INTEGER; text: ARRAY OF CHAR);
  VAR color: Color; colors: Colors; digits: Digits; ratio: REAL;
  BEGIN
    color := green;
    colors := Colors{red, blue};
    digits := Digits{3, 7, 12};
    ratio := 1.5;
    INC(size, sides);
    WriteString(next^.title)
  END Grow;
END Shape;

VAR shape: Link; total: INTEGER;
BEGIN
  NEW(shape);
  shape^.sides := 4;
  shape^.title := "square";
  shape^.next := NIL;
  total := 10;
  shape^.Grow(total, "hello")
END Shapes.
