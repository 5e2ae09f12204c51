(* Exceptions inside handlers, EXIT and RETURN through them, and the order of FINALLY parts. *)
MODULE Handlers;
FROM EXCEPTIONS IMPORT AllocateSource, CurrentNumber, ExceptionSource, GetMessage,
  IsCurrentSource, IsExceptionalExecution, RAISE;
FROM InOut IMPORT WriteCard, WriteLn, WriteString;
FROM M2EXCEPTION IMPORT IsM2Exception;
FROM TERMINATION IMPORT HasHalted, IsTerminating;

VAR mine, other : ExceptionSource;

PROCEDURE Say(text : ARRAY OF CHAR);
BEGIN WriteString(text); WriteLn END Say;

PROCEDURE Describe;
VAR message : ARRAY [0..9] OF CHAR;
BEGIN
  GetMessage(message); WriteString(message);
  IF IsCurrentSource(mine) AND NOT IsM2Exception() THEN WriteCard(CurrentNumber(mine), 2) END;
  WriteLn
END Describe;

PROCEDURE Swallow;
BEGIN RAISE(other, 2, "swallowed")
EXCEPT Describe; RETURN
END Swallow;

PROCEDURE Replace;
  MODULE Guard;
    IMPORT Say;
  BEGIN Say("guard up")
  FINALLY Say("guard down")
  END Guard;
BEGIN RAISE(mine, 1, "first")
EXCEPT Swallow; Describe; RAISE(mine, 3, "second")
END Replace;

PROCEDURE Count() : CARDINAL;
VAR tries : CARDINAL;
BEGIN
  INC(tries);
  IF tries = 1 THEN Replace END;
  RETURN tries
EXCEPT
  LOOP Describe; EXIT END;
  RETRY
END Count;

MODULE Inner;
  IMPORT HasHalted, IsTerminating, Say;
BEGIN
  IF NOT IsTerminating() THEN RETURN END;
  Say("not reached")
FINALLY
  IF IsTerminating() AND HasHalted() THEN Say("inner ends last") END
END Inner;

BEGIN
  AllocateSource(mine); AllocateSource(other);
  WriteCard(Count(), 1); WriteLn;
  IF NOT IsExceptionalExecution() THEN Say("normal again") END;
  RAISE(mine, 4, "in a body")
EXCEPT
  Describe;
  HALT(3)
FINALLY
  Say("outer ends first")
END Handlers.
