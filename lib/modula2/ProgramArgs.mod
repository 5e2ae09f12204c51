IMPLEMENTATION MODULE ProgramArgs;
FROM SYSTEM IMPORT ADDRESS, ADR;
FROM ChanConsts IMPORT raw, read, text;
FROM ClscChannels IMPORT State, standardDevice;
FROM ClscRuntime IMPORT clsc_argc, clsc_argv;
FROM IOConsts IMPORT notKnown;
IMPORT libc;

VAR state : State; number : CARDINAL;

PROCEDURE ArgChan() : ChanId;
BEGIN RETURN ADR(state) END ArgChan;

PROCEDURE IsArgPresent() : BOOLEAN;
BEGIN RETURN number < clsc_argc END IsArgPresent;

PROCEDURE NextArg;
VAR argument : ADDRESS;
BEGIN
  IF state.file # NIL THEN libc.fclose(state.file) END;
  IF IsArgPresent() THEN INC(number) END;
  IF IsArgPresent() THEN argument := clsc_argv^[number] ELSE argument := ADR("") END;
  state := State{standardDevice, libc.fmemopen(argument, libc.strlen(argument), "r"),
                 ADR("arguments"), read + text + raw, notKnown, FALSE}
END NextArg;

BEGIN
  NextArg
END ProgramArgs.
