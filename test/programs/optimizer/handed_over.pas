{ The reference that is taken for Cur is not the one that T drops. }
{$mode objfpc}{$H+}
var Cur: string; Width: Integer;
procedure Visit(const S: string);
var T: string;
begin
  Cur := S;
  Inc(Width);
  Cur := '';
  T := S;
  Inc(Width, Length(T));
end;
procedure Run;
var N, M: string;
begin
  N := 'hello'; N := N + Chr(48 + ParamCount);
  Visit(N);
  M := 'other'; M := M + Chr(48 + ParamCount);
  WriteLn(N, ' ', M, ' ', Width);
end;
begin Run end.
