IMPLEMENTATION MODULE Odd;
IMPORT Even, InOut;

PROCEDURE Is(n : CARDINAL) : Answer;
BEGIN
  IF n = 0 THEN RETURN no ELSE RETURN Even.Is(n - 1) END
END Is;

BEGIN InOut.WriteString("Odd starts"); InOut.WriteLn
FINALLY InOut.WriteString("Odd ends"); InOut.WriteLn
END Odd.
