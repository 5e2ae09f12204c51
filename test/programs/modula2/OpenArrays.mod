(* Open arrays of several dimensions and of bytes, and copies that aliases cannot reach. *)
MODULE OpenArrays;
FROM InOut IMPORT Write, WriteCard, WriteInt, WriteLn, WriteString;
FROM SYSTEM IMPORT ADR, BYTE;

TYPE Row = ARRAY [1..3] OF INTEGER; RowPointer = POINTER TO Row;
VAR letter : CHAR; grid : ARRAY [-1..0] OF Row; row : Row; text : ARRAY [0..5] OF CHAR;

PROCEDURE Bytes(bytes : ARRAY OF BYTE);
BEGIN WriteCard(HIGH(bytes) + 1, 3) END Bytes;

PROCEDURE Number(VAR m : ARRAY OF ARRAY OF INTEGER);
VAR i, j : CARDINAL;
BEGIN
  FOR i := 0 TO HIGH(m) DO
    FOR j := 0 TO HIGH(m[i]) DO m[i, j] := 10 * i + j END
  END;
  Bytes(m); Bytes(m[1]); Bytes(m[1, 2]); Bytes("ab"); WriteLn
END Number;

PROCEDURE Spoil(m : ARRAY OF ARRAY OF INTEGER) : INTEGER;
  PROCEDURE Inner;
  BEGIN INC(m[1][2], 100) END Inner;
BEGIN Inner; RETURN m[1, 2] END Spoil;

PROCEDURE ThroughGlobal(copy : ARRAY OF INTEGER) : INTEGER;
BEGIN row[1] := -1; RETURN copy[0] END ThroughGlobal;

PROCEDURE Clear;
BEGIN row[2] := -2 END Clear;

PROCEDURE ThroughCall(copy : Row) : INTEGER;
BEGIN Clear; RETURN copy[2] END ThroughCall;

PROCEDURE ThroughVar(copy : ARRAY OF INTEGER; VAR n : INTEGER) : INTEGER;
BEGIN n := -3; RETURN copy[2] END ThroughVar;

PROCEDURE ThroughPointer(copy : Row; p : RowPointer) : INTEGER;
BEGIN p^[3] := -4; RETURN copy[3] END ThroughPointer;

PROCEDURE ThroughScalar(copy : ARRAY OF BYTE) : CHAR;
BEGIN letter := "b"; RETURN CHAR(copy[0]) END ThroughScalar;

PROCEDURE Fill(VAR s : ARRAY OF CHAR);
BEGIN s := "abc" END Fill;

BEGIN
  Number(grid);
  WriteInt(Spoil(grid), 4); WriteInt(grid[0, 3], 4);
  row := grid[0];
  WriteInt(ThroughGlobal(row), 4); WriteInt(ThroughCall(row), 4);
  WriteInt(ThroughVar(row, row[3]), 4); WriteInt(ThroughPointer(row, ADR(row)), 4); WriteLn;
  letter := "a"; Write(ThroughScalar(letter));
  text := "sixsix"; WriteString(text); Fill(text); WriteString(text); WriteLn
END OpenArrays.
