IMPLEMENTATION MODULE CharClass;
FROM ASCII IMPORT cr, del, ht;

PROCEDURE IsNumeric(ch : CHAR) : BOOLEAN;
BEGIN RETURN ("0" <= ch) AND (ch <= "9") END IsNumeric;

PROCEDURE IsLetter(ch : CHAR) : BOOLEAN;
BEGIN RETURN IsUpper(ch) OR IsLower(ch) END IsLetter;

PROCEDURE IsUpper(ch : CHAR) : BOOLEAN;
BEGIN RETURN ("A" <= ch) AND (ch <= "Z") END IsUpper;

PROCEDURE IsLower(ch : CHAR) : BOOLEAN;
BEGIN RETURN ("a" <= ch) AND (ch <= "z") END IsLower;

PROCEDURE IsControl(ch : CHAR) : BOOLEAN;
BEGIN RETURN (ch < " ") OR (ch = del) END IsControl;

PROCEDURE IsWhiteSpace(ch : CHAR) : BOOLEAN;
BEGIN RETURN (ch = " ") OR (ht <= ch) AND (ch <= cr) END IsWhiteSpace;
END CharClass.
