IMPLEMENTATION MODULE Even;
IMPORT InOut, Odd;

(* A local module may provide what the definition promises. *)
MODULE Hidden;
  IMPORT Answer, Odd;
  EXPORT Is;
  PROCEDURE Is(n : CARDINAL) : Answer;
  BEGIN
    IF n = 0 THEN RETURN yes ELSE RETURN Odd.Is(n - 1) END
  END Is;
END Hidden;

BEGIN InOut.WriteString("Even starts"); InOut.WriteLn
FINALLY InOut.WriteString("Even ends"); InOut.WriteLn
END Even.
