(* Sets beyond a word, sets that start below zero, packed sets, SHIFT and ROTATE. *)
MODULE BigSets;
FROM InOut IMPORT WriteCard, WriteInt, WriteLn, WriteString;
FROM SYSTEM IMPORT CAST, ROTATE, SHIFT;

TYPE
  Number  = [-5..994];
  Numbers = SET OF Number;
  Small   = PACKEDSET OF [0..4];
CONST Ends = Numbers{-5, 994};

PROCEDURE Show(set : Numbers);
VAR n : Number;
BEGIN
  FOR n := MIN(Number) TO MAX(Number) DO
    IF n IN set THEN WriteInt(n, 4) END
  END;
  WriteLn
END Show;

PROCEDURE Around(n : INTEGER) : Numbers;
BEGIN RETURN Numbers{n - 1..n + 1} END Around;

VAR s : Numbers; small : Small; i : INTEGER;
BEGIN
  s := Around(0) + Ends; INCL(s, 500); EXCL(s, 0); Show(s);
  Show(s * Around(500) / Around(502));
  Show(SHIFT(s, 2)); Show(ROTATE(s, -2));
  i := 5000;
  IF (Ends <= s) AND NOT (s <= Ends) AND NOT (i IN s) THEN WriteString("subset"); WriteLn END;
  small := Small{0, 4}; i := 6;
  WriteCard(SIZE(small), 2); WriteCard(CAST(CARDINAL, SHIFT(small, 1)), 3);
  WriteCard(CAST(CARDINAL, ROTATE(small, i)), 3); WriteCard(CAST(CARDINAL, SHIFT({31}, -i)), 9);
  WriteLn
END BigSets.
