MODULE Hello;
FROM InOut IMPORT WriteString, WriteLn;
BEGIN
  WriteString("Hello from Modula-2");
  WriteLn
END Hello.
