{ A method's address, taken through a cast to an unrelated class with the same layout,
  is that of the object's own method. }
program stray_method_address;
{$mode objfpc}
type
  TOwn = class procedure Show; virtual; end;
  TOther = class procedure Show; virtual; end;

procedure TOwn.Show; begin WriteLn('own'); end;
procedure TOther.Show; begin WriteLn('other'); end;

var
  Action: procedure of object;
  Hidden: PtrUInt;
  Own: TOwn;
begin
  TOther.Create.Show;
  Hidden := PtrUInt(TOwn.Create) + ParamCount;
  Own := TOwn(Hidden);
  Action := @TOther(Own).Show;
  Action;
end.
