(* PIM's coroutines in small workspaces; each has its own handlers. *)
MODULE Processes;
FROM InOut IMPORT WriteCard, WriteLn, WriteString;
FROM SYSTEM IMPORT ADR, NEWPROCESS, PROCESS, TRANSFER, WORD;
IMPORT EXCEPTIONS;

VAR main, worker : PROCESS; space : ARRAY [1..100] OF WORD; divisor, round : CARDINAL;

PROCEDURE Work;
BEGIN
  WriteCard(12 DIV divisor, 1); WriteLn
EXCEPT
  WriteString("asking for a divisor"); WriteLn;
  TRANSFER(worker, main);
  RETRY
END Work;

BEGIN
  NEWPROCESS(Work, ADR(space), SIZE(space), worker);
  FOR round := 1 TO 3 DO
    divisor := round DIV 3 * 4;
    TRANSFER(main, worker);
    IF EXCEPTIONS.IsExceptionalExecution() THEN WriteString("leaked") END
  END;
  WriteString("the end of a coroutine ends the program")
END Processes.
