(* InOut, RealInOut, Terminal, StrIO, NumberIO, StrLib, ASCII and Args. *)
MODULE PimLibrary;
FROM InOut IMPORT Done, ReadCard, ReadInt, ReadString, Write, WriteInt, WriteLn, WriteOct,
  WriteString, termCH;
IMPORT ASCII, Args, InOut, NumberIO, RealInOut, StrIO, StrLib, Terminal;

PROCEDURE Say(b : BOOLEAN);
BEGIN
  IF b THEN WriteString(" yes") ELSE WriteString(" no") END
END Say;

VAR word, line : ARRAY [0..15] OF CHAR; i : INTEGER; c : CARDINAL; x : REAL; ch : CHAR;
BEGIN
  ReadInt(i); WriteInt(i, 1); Say(Done);
  ReadCard(c); Say(Done); ReadInt(i); Say(Done);
  RealInOut.ReadReal(x); RealInOut.WriteReal(x, 12); Say(termCH = ASCII.lf); WriteLn;

  Terminal.Read(ch); Terminal.ReadAgain; StrIO.ReadString(line);
  StrLib.StrRemoveWhitePrefix(line, line); StrLib.StrConCat("<", line, line);
  StrIO.WriteString(line); WriteInt(StrLib.StrLen(line), 3);
  Say(StrLib.IsSubString(line, "who")); Say(StrLib.StrLess(line, "<a")); WriteLn;

  NumberIO.ReadHex(c); NumberIO.WriteCard(c, 4); Write(" "); NumberIO.WriteHex(c, 4);
  Write(" "); NumberIO.WriteBin(c, 0); WriteOct(c, 4);
  NumberIO.StrToInt("-12", i); NumberIO.IntToStr(i, 5, word); WriteString(word); WriteLn;

  InOut.OpenOutput("txt"); WriteString("kept in a file"); InOut.CloseOutput;
  InOut.OpenInput(""); ReadString(word); InOut.CloseInput; WriteString(word);
  InOut.OpenInput(""); Say(Done);
  InOut.Read(ch); Say(Done);
  WriteInt(Args.Narg(), 2); Say(Args.GetArg(word, 0)); Say(Args.GetArg(word, 1)); WriteLn
END PimLibrary.
