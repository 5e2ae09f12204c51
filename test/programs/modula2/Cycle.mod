(* An import cycle, qualified exports, and a local module that lives in a procedure. *)
MODULE Cycle[1];
IMPORT Even;
FROM Odd IMPORT Answer;
FROM InOut IMPORT WriteCard, WriteLn;

MODULE Numbers;
  EXPORT QUALIFIED Ten, Size;
  CONST Ten = 10;
  TYPE Size = (small, large);
END Numbers;

PROCEDURE Fresh() : CARDINAL;
  MODULE Counter;
    FROM Numbers IMPORT Ten;
    EXPORT count;
    VAR count : CARDINAL;
  BEGIN count := Ten
  END Counter;
BEGIN INC(count); RETURN count
END Fresh;

BEGIN
  WriteCard(ORD(Even.Is(Numbers.Ten) = yes), 1); WriteCard(ORD(Numbers.large), 2);
  WriteCard(Fresh(), 3); WriteCard(Fresh(), 3); WriteLn
END Cycle.
