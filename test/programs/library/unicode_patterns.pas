{ URegExpr is RegExpr again, with UNICODE defined before its mode is set. }
program UnicodePatterns;

{$mode objfpc}{$H+}

uses uregexpr;

var
  Pattern: TRegExpr;
begin
  Pattern := TRegExpr.Create('\w+');
  WriteLn(SizeOf(REChar), ' ', Pattern.UseUnicodeWordDetection);
  WriteLn(Pattern.Exec(' ' + WideChar($416) + WideChar($436) + '!'), ' ', Pattern.MatchLen[0]);
  Pattern.Free;
end.
