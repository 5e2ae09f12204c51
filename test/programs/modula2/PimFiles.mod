(* FileSystem: reading, writing and seeking in any order; temporary and renamed files. *)
MODULE PimFiles;
FROM FileSystem IMPORT Again, Close, Create, Delete, File, Length, Lookup, ReadChar, ReadWord,
  Rename, Reset, Response, SetPos, SetRead, WriteChar, WriteWord;
FROM InOut IMPORT Write, WriteCard, WriteInt, WriteLn, WriteString;

VAR f : File; ch : CHAR; high, low : CARDINAL; n : INTEGER;
BEGIN
  Create(f);
  FOR ch := "a" TO "e" DO WriteChar(f, ch) END;
  WriteWord(f, -7); Rename(f, "letters"); Close(f);

  Lookup(f, "letters", FALSE); SetRead(f);
  Length(f, high, low); WriteCard(low, 1);
  ReadChar(f, ch); WriteChar(f, "B"); Reset(f);
  FOR n := 1 TO 3 DO ReadChar(f, ch); Write(ch) END;
  Again(f); ReadChar(f, ch); Write(ch);
  SetPos(f, 0, 5); ReadWord(f, n); WriteInt(n, 3);
  IF NOT f.eof THEN ReadChar(f, ch) END;
  IF f.eof AND (ch = 0C) THEN WriteString(" end") END;
  Close(f);

  Delete("letters", f); Lookup(f, "letters", FALSE);
  IF f.res # done THEN WriteString(" gone") END;
  WriteLn
END PimFiles.
