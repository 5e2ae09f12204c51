program Exhaustion;
{$mode objfpc} {$H+}
{$ifdef SysUtils} uses SysUtils; {$endif}

var
  Chain: PPointer;

procedure Exhaust(How: Char);
var
  Link: PPointer;
  Text: string;
  Numbers: array of Int64;
begin
  Text := 'some';
  repeat
    case How of
      'o', 'b':
        begin
          Link := GetMem(500 + 70000 * Ord(How = 'b'));
          if Link = nil then
            Exit;
          Link^ := Chain;
          Chain := Link;
        end;
      's': Text := Text + Text;
      'a': SetLength(Numbers, 2 * Length(Numbers) + 1);
    end;
  until False;
end;

procedure Recover;
var
  Link: PPointer;
begin
  while Chain <> nil do
  begin
    Link := Chain;
    Chain := Link^;
    FreeMem(Link);
  end;
end;

var
  How: Char;
begin
  ReturnNilIfGrowHeapFails := ParamCount > 1;
  for How in ParamStr(1) do
  begin
    try
      try
        Exhaust(How);
        WriteLn(How, ' gave nil');
      finally
        WriteLn(How, ' unwound');
      end;
    {$ifdef SysUtils}
    except
      on E: EOutOfMemory do
        WriteLn(E.Message);
    {$else}
    finally
    {$endif}
    end;
    Recover;
  end;
end.
