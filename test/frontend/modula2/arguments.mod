(* Args and ProgramArgs see the command line.
   RUN: clsc %s -o %t && %t one "two words" "" 42 | FileCheck %s
*)
MODULE Arguments;
FROM ProgramArgs IMPORT ArgChan, IsArgPresent, NextArg;
FROM STextIO IMPORT WriteChar, WriteString;
IMPORT Args, TextIO;
VAR text : ARRAY [0..15] OF CHAR;
BEGIN
  WHILE IsArgPresent() DO
    TextIO.ReadString(ArgChan(), text); WriteString(text); WriteChar("|"); NextArg
  END;
  IF Args.GetArg(text, Args.Narg() - 1) THEN WriteString(text) END
END Arguments.

(*
CHECK: one|two words||42|42
*)
