(* Whole numbers are compared by value, even where no type holds both. *)
MODULE MixedSigns;
FROM InOut IMPORT Write, WriteLn;

CONST Five = VAL(LONGCARD, 5);
VAR minusOne, none : INTEGER; huge, counter : LONGCARD; ran : BOOLEAN;

PROCEDURE Show(holds : BOOLEAN);
BEGIN
  IF holds THEN Write("T") ELSE Write("F") END
END Show;

BEGIN
  minusOne := -1; none := 0; huge := MAX(LONGCARD);
  Show(minusOne < Five); Show(Five > minusOne); Show(none < Five); WriteLn;
  Show(minusOne < MAX(LONGCARD)); Show(minusOne # MAX(LONGCARD));
  Show(MAX(LONGCARD) > none); WriteLn;
  Show(huge > -1); Show(-1 < huge); Show(huge # -1); WriteLn;
  ran := FALSE;
  FOR counter := 0 TO none - 1 DO ran := TRUE END;
  Show(NOT ran); WriteLn
END MixedSigns.
