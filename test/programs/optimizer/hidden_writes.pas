{ Each part starts with a cat in some place, and puts a dog there by a way that
  names no variable or field. }
program HiddenWrites;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}

type
  {$M+}
  TPet = class procedure Speak; virtual; abstract; end;
  TCat = class(TPet) procedure Speak; override; end;
  TDog = class(TPet) procedure Speak; override; end;

  TByName = class published Pet: TPet; end;
  {$M-}
  TByOffset = class Pet: TPet; end;
  TByCast = class Pet: TPet; end;
  TLookAlike = class Animal: TPet; end;
  TByNeighbour = class First, Second: TPet; end;
  TByMove = class First, Second: TPet; end;
  TByList = class Pet: TPet; end;
  TOverlay = record
    case Boolean of
      False: (Pet: TPet);
      True: (Bits: PtrUInt);
  end;
  TSelfMade = record
    Pet: TPet;
    class operator Initialize(var Item: TSelfMade);
  end;

procedure TCat.Speak; begin Write('cat '); end;
procedure TDog.Speak; begin Write('dog '); end;
class operator TSelfMade.Initialize(var Item: TSelfMade); begin Item.Pet := TDog.Create; end;

procedure Fields;
var
  Named: TByName;
  Offset: TByOffset;
  Cast: TByCast;
  Neighbour: TByNeighbour;
  Moved: TByMove;
  Listed: TByList;
  Pair: array[0..1] of TPet;
  List: array of PtrUInt;
begin
  Named := TByName.Create;
  Named.Pet := TCat.Create;
  PPointer(Named.FieldAddress('Pet'))^ := TDog.Create;
  Named.Pet.Speak;

  Offset := TByOffset.Create;
  Offset.Pet := TCat.Create;
  PPointer(Offset)[1 + ParamCount] := TDog.Create;
  Offset.Pet.Speak;

  Cast := TByCast.Create;
  Cast.Pet := TCat.Create;
  TLookAlike(Pointer(Cast)).Animal := TDog.Create;
  Cast.Pet.Speak;

  Neighbour := TByNeighbour.Create;
  Neighbour.Second := TCat.Create;
  PPointer(@Neighbour.First)[1] := TDog.Create;
  Neighbour.Second.Speak;

  Moved := TByMove.Create;
  Moved.Second := TCat.Create;
  Pair[0] := nil;
  Pair[1] := TDog.Create;
  Move(Pair, Moved.First, SizeOf(Pair));
  Moved.Second.Speak;

  Listed := TByList.Create;
  Listed.Pet := TCat.Create;
  List := [PtrUInt(Listed)];
  PPointer(List[0] + SizeOf(Pointer))^ := TDog.Create;
  Listed.Pet.Speak;
  WriteLn;
end;

procedure Containers;
var
  Overlay: TOverlay;
  Pet: TPet;
  Bytes: array[0..SizeOf(Pointer) - 1] of Byte absolute Pet;
  Dog: TPet;
  Pets, Copied: array of TPet;
  Made: array of TSelfMade;
  I: Integer;
begin
  Overlay.Pet := TCat.Create;
  Overlay.Bits := PtrUInt(TDog.Create);
  Overlay.Pet.Speak;

  Pet := TCat.Create;
  Dog := TDog.Create;
  for I := 0 to High(Bytes) do
    Bytes[I] := PByte(@Dog)[I];
  Pet.Speak;

  SetLength(Pets, 1);
  Pets[0] := TDog.Create;
  SetLength(Copied, 1);
  Copied[0] := TCat.Create;
  Copied := Copy(Pets);
  Copied[0].Speak;

  SetLength(Pets, 1);
  Pets[0] := TCat.Create;
  Insert(TDog.Create, Pets, 0);
  Pets[0].Speak;

  SetLength(Made, 1);
  Made[0].Pet := TCat.Create;
  SetLength(Made, 2);
  Made[1].Pet.Speak;
  WriteLn;
end;

type
  TEvent = procedure of object;
  TPlain = procedure(Self: TObject);
  TOne = class procedure Greet; virtual; end;
  TTwin = class procedure Greet; virtual; end;

procedure TOne.Greet; begin Write('one '); end;
procedure TTwin.Greet; begin Write('twin '); end;
procedure Bark(Self: TObject); begin Write('bark ', Self.ClassName, ' '); end;

procedure Code;
var
  Event: TEvent;
  One: TOne;
begin
  Event := @TCat.Create.Speak;
  TMethod(Event).Code := @Bark;
  TMethod(Event).Data := TDog.Create;
  Event;

  TTwin.Create.Greet;
  One := TOne.Create;
  TTwin(Pointer(One)).Greet;
  WriteLn;
end;

begin
  Fields;
  Containers;
  Code;
end.
