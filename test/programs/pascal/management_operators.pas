{ Initialize, Finalize, AddRef and Copy run wherever a record lives. }
program management_operators;
{$mode objfpc}{$modeswitch advancedrecords}
type
  TTracked = record
    Id: Integer;
    class operator Initialize(var Item: TTracked);
    class operator Finalize(var Item: TTracked);
    class operator AddRef(var Item: TTracked);
    class operator Copy(constref Source: TTracked; var Target: TTracked);
  end;
  TOwner = class Field: TTracked; end;
var Made: Integer;

class operator TTracked.Initialize(var Item: TTracked);
begin Inc(Made); Item.Id := Made; WriteLn('initialize ', Item.Id); end;
class operator TTracked.Finalize(var Item: TTracked); begin WriteLn('finalize ', Item.Id); end;
class operator TTracked.AddRef(var Item: TTracked); begin Inc(Item.Id, 100); end;
class operator TTracked.Copy(constref Source: TTracked; var Target: TTracked);
begin Target.Id := -Source.Id; end;

procedure Take(Item: TTracked); begin WriteLn('took ', Item.Id); end;

procedure Main;
var
  Pair: array[0..1] of TTracked;
  Heap: ^TTracked;
begin
  Take(Pair[0]);
  Pair[1] := Pair[0];
  New(Heap);
  Dispose(Heap);
  TOwner.Create.Free;
end;

begin
  Main;
end.
