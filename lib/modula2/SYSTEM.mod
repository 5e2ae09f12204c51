IMPLEMENTATION MODULE SYSTEM;
FROM ClscRuntime IMPORT clsc_m2_new_coroutine, clsc_m2_raise, clsc_m2_transfer;

PROCEDURE NEWPROCESS(body : PROC; workspace : ADDRESS; size : CARDINAL; VAR new : PROCESS);
BEGIN
  new := clsc_m2_new_coroutine(body, workspace, size)
END NEWPROCESS;

PROCEDURE TRANSFER(VAR from : PROCESS; to : PROCESS);
BEGIN
  clsc_m2_transfer(from, to)
END TRANSFER;

PROCEDURE THROW(number : INTEGER);
CONST Message = "THROW";
BEGIN
  clsc_m2_raise(NIL, number, ADR(Message), LENGTH(Message))
END THROW;
END SYSTEM.
