(* CAST, type transfers, WORD parameters, address arithmetic and the heap. *)
MODULE Casts;
FROM InOut IMPORT WriteCard, WriteHex, WriteInt, WriteLn, WriteString;
FROM Storage IMPORT ALLOCATE, Available, DEALLOCATE, REALLOCATE;
FROM SYSTEM IMPORT ADDADR, ADDRESS, ADR, CAST, DIFADR, SUBADR, WORD;

TYPE Bytes = ARRAY [0..3] OF CHAR; Text = POINTER TO Bytes;

PROCEDURE Bits(word : WORD);
BEGIN WriteHex(CARDINAL(word), 9) END Bits;

VAR short : SHORTREAL; i : INTEGER; bytes : Bytes; block : ADDRESS; text : Text;
BEGIN
  short := 1.0; i := -2; bytes := "abcd";
  Bits(short); Bits(i); Bits(bytes); Bits(BITSET{0, 4}); Bits("A"); WriteLn;
  WriteInt(INTEGER(MAX(CARDINAL)), 3); WriteCard(ORD(CAST(Bytes, 01020304H)[0]), 2);
  WriteInt(TRUNC(CAST(SHORTREAL, CAST(CARDINAL, short) + 800000H)), 2);
  WriteInt(DIFADR(SUBADR(ADDADR(ADR(bytes), 3), 1), ADR(bytes[3])), 3); WriteLn;
  ALLOCATE(block, 4); text := block; text^ := bytes;
  REALLOCATE(block, 100000); text := block; WriteString(text^);
  DEALLOCATE(block, 100000);
  IF (block = NIL) AND Available(16) THEN WriteString(" freed") END;
  WriteLn
END Casts.
