{ What a generic shows to the code around it. }
program SharedParts;

{$mode delphi}

uses shared_parts_unit;

type
  TBytes = TBox<Byte>;
  TWords = TBox<Word>;
  TWordPair = TPair<Word>;

var
  Bytes: TBytes;
  Words: TWords;
  Item: TWordPair.T;
  State: Bytes.TState;
begin
  Bytes := TBytes.Create;
  Words := TWords.Create;
  State := Words.State;
  WriteLn(State, ' ', Bytes.State = sFull);
  WriteLn(SizeOf(Item), ' ', Bytes.Hidden, ' ', TTools.Twice<Integer>(4));
  Bytes.Free;
  Words.Free;
end.
