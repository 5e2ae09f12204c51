(* Channels: default input, stream, sequential and random files, and their results. *)
MODULE IsoFiles;
FROM STextIO IMPORT WriteChar, WriteLn, WriteString;
FROM SIOResult IMPORT ReadResults;
IMPORT IOChan, ProgramArgs, RawIO, RealIO, RndFile, SIOResult, SRealIO, STextIO, SWholeIO,
  SeqFile, StdChans, StreamFile, TermFile, TextIO, WholeIO;

PROCEDURE Result;
BEGIN
  CASE SIOResult.ReadResult() OF
    allRight : WriteString(" ok")
  | outOfRange : WriteString(" range")
  | wrongFormat : WriteString(" format")
  | endOfLine : WriteString(" line")
  | endOfInput : WriteString(" end")
  END
END Result;

PROCEDURE Misuse(cid : IOChan.ChanId);
BEGIN
  TextIO.WriteChar(cid, "x")
EXCEPT
  IF IOChan.ChanException() = IOChan.notAvailable THEN WriteString(" not available") END;
  RETURN
END Misuse;

VAR
  cid : IOChan.ChanId; opened : SeqFile.OpenResults;
  i : INTEGER; c : CARDINAL; x : REAL; ch : CHAR; short : ARRAY [0..3] OF CHAR;
BEGIN
  SWholeIO.ReadInt(i); Result; STextIO.ReadChar(ch); SWholeIO.ReadCard(c); Result;
  SRealIO.ReadReal(x); Result; SWholeIO.ReadInt(i); Result;
  STextIO.ReadToken(short); Result; STextIO.ReadChar(ch); Result;
  STextIO.SkipLine; STextIO.ReadString(short); Result; STextIO.ReadRestLine(short); Result;
  STextIO.SkipLine; STextIO.SkipLine; Result; WriteLn;
  SWholeIO.WriteInt(i, 4); SRealIO.WriteFixed(x, 1, 7); WriteString(short); WriteLn;

  StreamFile.Open(cid, "data", StreamFile.read, opened);
  IF opened = SeqFile.noSuchFile THEN WriteString("missing") END;
  StreamFile.Open(cid, "data", StreamFile.write, opened);
  WholeIO.WriteInt(cid, -5, 1); StreamFile.Close(cid);
  SeqFile.OpenWrite(cid, "data", SeqFile.text, opened);
  IF opened = SeqFile.fileExists THEN WriteString(" exists") END;
  SeqFile.OpenAppend(cid, "data", SeqFile.read, opened);
  RealIO.WriteFixed(cid, 2.25, 2, 5);
  SeqFile.Reread(cid); WholeIO.ReadInt(cid, i); RealIO.ReadReal(cid, x);
  SWholeIO.WriteInt(i, 3); SRealIO.WriteFixed(x, 2, 5);
  SeqFile.Rewrite(cid); StdChans.SetOutChan(cid);
  WriteString("0123456789");
  StdChans.SetOutChan(StdChans.StdOutChan()); SeqFile.Close(cid);

  RndFile.OpenOld(cid, "data", RndFile.raw, opened);
  RndFile.SetPos(cid, RndFile.NewPos(cid, -2, 2, RndFile.EndPos(cid)));
  RawIO.Read(cid, short); WriteChar(" "); WriteString(short);
  Misuse(cid); RndFile.Close(cid); WriteLn;

  TextIO.WriteString(StdChans.NullChan(), "unseen");
  TermFile.Open(cid, TermFile.write, opened);
  IF NOT ProgramArgs.IsArgPresent() THEN TextIO.WriteString(cid, "no arguments") END;
  TermFile.Close(cid); WriteLn
END IsoFiles.
