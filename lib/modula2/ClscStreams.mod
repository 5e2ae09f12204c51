IMPLEMENTATION MODULE ClscStreams;
FROM SYSTEM IMPORT ADDRESS, ADR;
FROM libc IMPORT FILE;
IMPORT ClscText, libc;

PROCEDURE Open(name, mode : ARRAY OF CHAR) : FILE;
VAR path : ADDRESS; file : FILE;
BEGIN
  path := ClscText.ToC(name);
  file := libc.fopen(path, ADR(mode));
  libc.free(path);
  RETURN file
END Open;

PROCEDURE Errno() : INTEGER;
VAR location : POINTER TO INTEGER;
BEGIN
  location := libc.__errno_location();
  RETURN location^
END Errno;

PROCEDURE Write(file : FILE; ch : CHAR);
BEGIN
  libc.putc_unlocked(ORD(ch), file)
END Write;

PROCEDURE WriteText(file : FILE; text : ARRAY OF CHAR; width : CARDINAL);
VAR length : CARDINAL;
BEGIN
  length := LENGTH(text);
  WHILE width > length DO Write(file, " "); DEC(width) END;
  libc.fwrite_unlocked(ADR(text), 1, length, file)
END WriteText;

PROCEDURE Read(file : FILE; VAR ch : CHAR) : BOOLEAN;
VAR code : INTEGER;
BEGIN
  code := libc.getc_unlocked(file);
  IF code = libc.EOF THEN ch := 0C ELSE ch := CHR(code) END;
  RETURN code # libc.EOF
END Read;

PROCEDURE Peek(file : FILE; VAR ch : CHAR) : BOOLEAN;
BEGIN
  RETURN Read(file, ch) AND (libc.ungetc(ORD(ch), file) # libc.EOF)
END Peek;

PROCEDURE ReadWord(file : FILE; VAR word : ARRAY OF CHAR; VAR stop : CHAR) : BOOLEAN;
VAR length : CARDINAL;
BEGIN
  WHILE Read(file, stop) AND (stop <= " ") DO END;
  length := 0;
  WHILE stop > " " DO
    IF length <= HIGH(word) THEN word[length] := stop; INC(length) END;
    IF Read(file, stop) THEN END
  END;
  ClscText.End(word, length);
  RETURN length > 0
END ReadWord;

PROCEDURE ReadLine(file : FILE; VAR line : ARRAY OF CHAR);
VAR length : CARDINAL; ch : CHAR;
BEGIN
  length := 0;
  WHILE Read(file, ch) AND (ch # EOL) DO
    IF length <= HIGH(line) THEN line[length] := ch; INC(length) END
  END;
  ClscText.End(line, length)
END ReadLine;
END ClscStreams.
