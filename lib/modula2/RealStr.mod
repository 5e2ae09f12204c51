IMPLEMENTATION MODULE RealStr;
IMPORT ClscReals;

PROCEDURE StrToReal(text : ARRAY OF CHAR; VAR value : REAL; VAR result : ConvResults);
BEGIN result := ClscReals.ParseReal(text, value) END StrToReal;

PROCEDURE RealToFloat(value : REAL; figures : CARDINAL; VAR text : ARRAY OF CHAR);
BEGIN ClscReals.Float(value, figures, 1, text) END RealToFloat;

PROCEDURE RealToEng(value : REAL; figures : CARDINAL; VAR text : ARRAY OF CHAR);
BEGIN ClscReals.Float(value, figures, 3, text) END RealToEng;

PROCEDURE RealToFixed(value : REAL; place : INTEGER; VAR text : ARRAY OF CHAR);
BEGIN ClscReals.Fixed(value, place, text) END RealToFixed;

PROCEDURE RealToStr(value : REAL; VAR text : ARRAY OF CHAR);
BEGIN ClscReals.Fit(value, SIZE(text), text) END RealToStr;
END RealStr.
