IMPLEMENTATION MODULE LongStr;
IMPORT ClscReals;

PROCEDURE StrToReal(text : ARRAY OF CHAR; VAR value : LONGREAL; VAR result : ConvResults);
BEGIN result := ClscReals.ParseLongReal(text, value) END StrToReal;

PROCEDURE RealToFloat(value : LONGREAL; figures : CARDINAL; VAR text : ARRAY OF CHAR);
BEGIN ClscReals.Float(value, figures, 1, text) END RealToFloat;

PROCEDURE RealToEng(value : LONGREAL; figures : CARDINAL; VAR text : ARRAY OF CHAR);
BEGIN ClscReals.Float(value, figures, 3, text) END RealToEng;

PROCEDURE RealToFixed(value : LONGREAL; place : INTEGER; VAR text : ARRAY OF CHAR);
BEGIN ClscReals.Fixed(value, place, text) END RealToFixed;

PROCEDURE RealToStr(value : LONGREAL; VAR text : ARRAY OF CHAR);
BEGIN ClscReals.Fit(value, SIZE(text), text) END RealToStr;
END LongStr.
