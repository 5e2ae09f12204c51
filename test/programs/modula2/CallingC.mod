(* Calls C, whose output keeps its place among InOut's. *)
MODULE CallingC;
FROM CLibrary IMPORT Quotient, div, hypot, printf, qsort;
FROM InOut IMPORT WriteString;

TYPE Items = ARRAY [0..2] OF INTEGER; Item = POINTER TO INTEGER;

PROCEDURE Descending(a, b : Item) : INTEGER;
BEGIN RETURN b^ - a^ END Descending;

VAR items : Items; q : Quotient; short : SHORTREAL; ch : CHAR; long : LONGINT;
BEGIN
  items := Items{2, 9, 4}; qsort(items, 3, SIZE(INTEGER), Descending);
  q := div(17, 5); short := 0.5; ch := "x"; long := 5000000000;
  WriteString("sorted ");
  printf("%d %d %d\n", items[0], items[1], items[2]);
  WriteString("others ");
  printf("%d %d %.1f %.1f %c %lld %s\n", q.quot, q.rem, hypot(3.0, 4.0), short, ch, long, "end")
END CallingC.
