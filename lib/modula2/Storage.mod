IMPLEMENTATION MODULE Storage;
FROM SYSTEM IMPORT ADDRESS;
FROM ClscRuntime IMPORT clsc_allocate, clsc_free, clsc_reallocate;

PROCEDURE ALLOCATE(VAR block : ADDRESS; size : CARDINAL);
BEGIN
  block := clsc_allocate(size)
END ALLOCATE;

(* Programs often give a wrong size, so the heap finds it out for itself. *)
PROCEDURE DEALLOCATE(VAR block : ADDRESS; size : CARDINAL);
BEGIN
  clsc_free(block);
  block := NIL
END DEALLOCATE;

PROCEDURE REALLOCATE(VAR block : ADDRESS; size : CARDINAL);
BEGIN
  clsc_reallocate(block, size)
END REALLOCATE;

PROCEDURE Available(size : CARDINAL) : BOOLEAN;
BEGIN
  clsc_free(clsc_allocate(size));
  RETURN TRUE
EXCEPT
  RETURN FALSE
END Available;
END Storage.
