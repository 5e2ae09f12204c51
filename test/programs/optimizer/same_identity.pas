{ A query finds the table of another interface that has the same GUID. }
program SameIdentity;
{$mode objfpc}

type
  IOld = interface ['{6B1F0C52-3D0A-4E0B-9C55-0D7A51E2A101}'] procedure Show(X: TObject); end;
  INew = interface ['{6B1F0C52-3D0A-4E0B-9C55-0D7A51E2A101}'] procedure Show(X: TObject); end;
  TOld = class(TInterfacedObject, IOld) procedure Show(X: TObject); end;
  TNew = class(TInterfacedObject, INew) procedure Show(X: TObject); end;

procedure TOld.Show(X: TObject); begin WriteLn('old ', X is TNew); end;
procedure TNew.Show(X: TObject); begin WriteLn('new ', X is TNew); end;

procedure Use(Shower: TObject);
begin
  (Shower as INew).Show(TNew.Create);
end;

begin
  Use(TOld.Create);
  Use(TNew.Create);
end.
