(* Nested and variant constructors, structured constants and results, FORWARD and pragmas. *)
MODULE Constructors;
FROM InOut IMPORT Write, WriteInt, WriteLn, WriteString;
<* some pragma *>

CONST
  (* Uses what is declared after it. *)
  Origin = Shape{"dot", FALSE, {1, 2}};
  Count  = Origin.at.y + 1;
  Table  = Steps{Twice, Next BY Count - 1};
TYPE
  Point = RECORD x, y : INTEGER END;
  Shape = RECORD
    name : ARRAY [0..7] OF CHAR;
    CASE isRound : BOOLEAN OF TRUE : radius : INTEGER ELSE at : Point END
  END;
  Steps  = ARRAY [1..Count] OF PROCEDURE (INTEGER) : INTEGER;
  Points = ARRAY [1..Count] OF Point;

PROCEDURE Next(n : INTEGER) : INTEGER; FORWARD;

PROCEDURE Twice(n : INTEGER) : INTEGER;
BEGIN RETURN 2 * Next(n) - 2 END Twice;

PROCEDURE Next(n : INTEGER) : INTEGER;
BEGIN RETURN n + 1 END Next;

PROCEDURE Swapped(p : Point) : Point;
BEGIN RETURN Point{p.y, p.x} END Swapped;

VAR s : Shape; p : Point; all : Points; i, n : INTEGER;
BEGIN
  n := 5;
  FOR i := 1 TO Count DO n := Table[i](n) END;
  s := Shape{"disc", TRUE, n};
  WriteString(Origin.name); Write(" "); WriteString(s.name); WriteInt(s.radius, 3); WriteLn;
  p := Origin.at; p := Point{p.y, p.x * n}; p := Swapped(p);
  all := Points{Swapped(p) BY 2, p};
  FOR i := 1 TO Count DO WriteInt(all[i].x, 3); WriteInt(all[i].y, 3) END;
  WriteLn
END Constructors.
