{ Locals keep what was assigned to them after SetJmp. }
{$mode objfpc}{$H+}
type TA = class procedure M; virtual; end; TB = class(TA) procedure M; override; end;
procedure TA.M; begin WriteLn('A') end; procedure TB.M; begin WriteLn('B') end;
var J: jmp_buf;
procedure Fail; begin longjmp(J, 1) end;
procedure Run; var O: TA; N: Integer; S: string;
begin O := TA.Create; N := 0; S := 'a';
  if setjmp(J) = 0 then begin O := TB.Create; N := 5; S := S + 'b'; Fail end;
  O.M; WriteLn(N, S);
end;
begin Run end.
