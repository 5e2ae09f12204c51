IMPLEMENTATION MODULE TERMINATION;
FROM ClscRuntime IMPORT clsc_m2_has_halted, clsc_m2_is_terminating;

PROCEDURE IsTerminating() : BOOLEAN;
BEGIN RETURN clsc_m2_is_terminating END IsTerminating;

PROCEDURE HasHalted() : BOOLEAN;
BEGIN RETURN clsc_m2_has_halted END HasHalted;
END TERMINATION.
