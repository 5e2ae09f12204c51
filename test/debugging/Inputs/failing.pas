program Failing;
{$mode objfpc} {$H+}
{$ifdef SysUtils} uses SysUtils; {$endif}

procedure Fail(How: Char; Depth: Integer);
var
  Note: string;
  F: Text;
begin
  Str(Depth, Note);
  if Depth > 0 then
    Fail(How, Depth - 1)
  else if How = 'd' then
    WriteLn(1 div Depth)
  else if How = 'w' then
    PInteger(PtrUInt($10000 + Depth))^ := 1
  else if How = 'r' then
    raise TObject.Create
  else if How = 'e' then
    RunError(77)
  else
  begin
    Assign(F, '/no/such/file');
    Reset(F);
  end;
  WriteLn(Note);
end;

begin
  WriteLn('before');
  Fail(ParamStr(1)[1], ParamCount);
end.
