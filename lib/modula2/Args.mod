IMPLEMENTATION MODULE Args;
FROM ClscRuntime IMPORT clsc_argc, clsc_argv;
IMPORT ClscText;

PROCEDURE Narg() : CARDINAL;
BEGIN RETURN clsc_argc END Narg;

PROCEDURE GetArg(VAR text : ARRAY OF CHAR; number : CARDINAL) : BOOLEAN;
BEGIN
  ClscText.End(text, 0);
  IF number < clsc_argc THEN ClscText.FromC(clsc_argv^[number], text) END;
  RETURN number < clsc_argc
END GetArg;
END Args.
