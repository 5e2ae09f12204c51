{ Writing a VMT by Move changes the object's class. }
program moved_vmt;
{$mode objfpc}
type
  TOld = class procedure Show; virtual; end;
  TNew = class(TOld) procedure Show; override; end;

procedure TOld.Show; begin WriteLn('old'); end;
procedure TNew.Show; begin WriteLn('new'); end;
procedure Patch(Item: TObject; C: TClass); begin Move(C, Pointer(Item)^, SizeOf(C)); end;

var
  Item: TOld;
begin
  Item := TOld.Create;
  Item.Show;
  Patch(Item, TNew);
  Item.Show;
  WriteLn(Item is TNew);
end.
