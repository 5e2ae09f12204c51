{ Writing a VMT through a plain pointer changes the object's class. }
program patched_vmt;
{$mode objfpc}
type
  TOld = class procedure Show; virtual; end;
  TNew = class(TOld) procedure Show; override; end;

procedure TOld.Show; begin WriteLn('old'); end;
procedure TNew.Show; begin WriteLn('new'); end;
procedure Patch(P: Pointer; C: TClass); begin PPointer(P)^ := Pointer(C); end;

var
  Item: TOld;
begin
  Item := TOld.Create;
  Item.Show;
  Patch(Item, TNew);
  Item.Show;
  WriteLn(Item is TNew);
end.
