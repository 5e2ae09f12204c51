IMPLEMENTATION MODULE WholeStr;
FROM ClscWholes IMPORT Format, ParseCard, ParseInt;

PROCEDURE StrToInt(text : ARRAY OF CHAR; VAR value : INTEGER; VAR result : ConvResults);
BEGIN result := ParseInt(text, 10, value) END StrToInt;

PROCEDURE StrToCard(text : ARRAY OF CHAR; VAR value : CARDINAL; VAR result : ConvResults);
BEGIN result := ParseCard(text, 10, value) END StrToCard;

PROCEDURE IntToStr(value : INTEGER; VAR text : ARRAY OF CHAR);
BEGIN Format(value, 0, text) END IntToStr;

PROCEDURE CardToStr(value : CARDINAL; VAR text : ARRAY OF CHAR);
BEGIN Format(value, 0, text) END CardToStr;
END WholeStr.
