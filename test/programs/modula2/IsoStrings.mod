(* Strings at its edges: full arrays, aliased arguments and searches. *)
MODULE IsoStrings;
FROM STextIO IMPORT WriteChar, WriteLn, WriteString;
FROM SWholeIO IMPORT WriteCard;
IMPORT Strings;

VAR s : ARRAY [0..7] OF CHAR; found : BOOLEAN; at : CARDINAL;

PROCEDURE Show;
BEGIN WriteString(s); WriteChar("|") END Show;

PROCEDURE Where;
BEGIN
  IF found THEN WriteCard(at, 2) ELSE WriteString(" -") END
END Where;

BEGIN
  s := "abc";
  Strings.Insert(s, 1, s); Show;
  Strings.Insert("123", 4, s); Show;
  Strings.Replace("XYZ", 6, s); Show;
  Strings.Delete(s, 3, 100); Show;
  Strings.Concat("<", s, s); Show;
  Strings.Append(s, s); Show;
  Strings.Extract(s, 9, 1, s); Show; WriteLn;
  Strings.FindPrev("ab", "abcabc", 100, found, at); Where;
  Strings.FindPrev("ab", "abcabc", 2, found, at); Where;
  Strings.FindPrev("longer", "abc", 2, found, at); Where;
  Strings.FindNext("bc", "abcabc", 5, found, at); Where;
  Strings.FindDiff("abc", "ab", found, at); Where;
  WriteCard(ORD(Strings.CanAssignAll(8, s)), 2); WriteCard(ORD(Strings.CanConcatAll(4, 5, s)), 2);
  WriteLn
END IsoStrings.
