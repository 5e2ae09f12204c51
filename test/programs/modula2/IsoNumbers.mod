(* RealStr, WholeStr, RealMath, LongMath, CharClass and SysClock. *)
MODULE IsoNumbers;
FROM STextIO IMPORT WriteChar, WriteLn, WriteString;
FROM SRealIO IMPORT WriteEng, WriteFixed, WriteFloat, WriteReal;
FROM SWholeIO IMPORT WriteCard, WriteInt;
IMPORT CharClass, LongMath, RealMath, RealStr, SLongIO, SysClock, WholeStr;

PROCEDURE Forms(x : REAL);
BEGIN
  WriteFixed(x, 2, 10); WriteFixed(x, 0, 8); WriteFixed(x, -2, 7); WriteFloat(x, 4, 10);
  WriteEng(x, 2, 8); WriteChar(" "); WriteReal(x, 7); WriteLn
END Forms;

PROCEDURE Parse(text : ARRAY OF CHAR);
VAR i : INTEGER; x : REAL; whole, real : WholeStr.ConvResults;
BEGIN
  WholeStr.StrToInt(text, i, whole); RealStr.StrToReal(text, x, real);
  WriteCard(ORD(whole), 2); WriteCard(ORD(real), 1)
END Parse;

PROCEDURE Root(x : REAL) : REAL;
BEGIN RETURN RealMath.sqrt(x)
EXCEPT
  IF RealMath.IsRMathException() THEN RETURN -1.0 END
END Root;

VAR text : ARRAY [0..5] OF CHAR; now : SysClock.DateTime;
BEGIN
  Forms(3.14159); Forms(-31415.9); Forms(0.00000012346); Forms(999.999);
  Parse(" 12"); Parse("3000000000"); Parse("1.5E400"); Parse("1x"); Parse(" "); WriteLn;
  WholeStr.IntToStr(MIN(INTEGER), text); WriteString(text);
  RealStr.RealToStr(2.0 / 3.0, text); WriteChar(" "); WriteString(text); WriteLn;

  WriteFixed(Root(2.0), 3, 1); WriteFixed(Root(-2.0), 1, 5);
  WriteFixed(RealMath.power(2.0, 10.0), -1, 5); WriteInt(RealMath.round(-2.5), 3);
  SLongIO.WriteFixed(LongMath.arcsin(LongMath.sin(LongMath.pi / 4.0)) * 4.0, 12, 15);
  SLongIO.WriteFixed(LongMath.ln(LongMath.exp(2.0)), 1, 4); WriteLn;

  SysClock.GetClock(now);
  IF SysClock.IsValidDateTime(now) AND (now.year > 2000) THEN WriteString("today") END;
  now.year := 2100; now.month := 2; now.day := 29;
  IF NOT SysClock.IsValidDateTime(now) THEN WriteString(" no leap day") END;
  IF CharClass.IsLetter("q") AND CharClass.IsControl(11C) AND NOT CharClass.IsUpper("1") THEN
    WriteString(" classes")
  END;
  WriteLn
END IsoNumbers.
