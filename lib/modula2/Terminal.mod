IMPLEMENTATION MODULE Terminal;
FROM libc IMPORT stdin, stdout, ungetc;
IMPORT ClscStreams;

VAR last : CHAR; canRepeat : BOOLEAN;

PROCEDURE Read(VAR ch : CHAR);
BEGIN
  canRepeat := ClscStreams.Read(stdin, last);
  ch := last
END Read;

PROCEDURE ReadAgain;
BEGIN
  IF canRepeat THEN ungetc(ORD(last), stdin); canRepeat := FALSE END
END ReadAgain;

PROCEDURE ReadString(VAR text : ARRAY OF CHAR);
BEGIN ClscStreams.ReadLine(stdin, text) END ReadString;

PROCEDURE Write(ch : CHAR);
BEGIN ClscStreams.Write(stdout, ch) END Write;

PROCEDURE WriteLn;
BEGIN Write(ClscStreams.EOL) END WriteLn;

PROCEDURE WriteString(text : ARRAY OF CHAR);
BEGIN ClscStreams.WriteText(stdout, text, 0) END WriteString;
END Terminal.
