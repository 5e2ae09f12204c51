{ The containers of fgl and Generics.Collections. }
program collections;
{$mode delphi}
uses fgl, Generics.Collections;
var
  Numbers: TList<Integer>;
  Ages: TDictionary<string, Integer>;
  Map: TFPGMap<string, Integer>;
  Number: Integer;
begin
  Numbers := TList<Integer>.Create;
  Numbers.AddRange([3, 1, 2]);
  Numbers.Sort;
  for Number in Numbers do
    Write(Number);
  Numbers.Free;
  Ages := TDictionary<string, Integer>.Create;
  Ages.Add('ada', 36);
  Ages.AddOrSetValue('ada', 37);
  WriteLn(' ', Ages['ada'], ' ', Ages.ContainsKey('bob'));
  Ages.Free;
  Map := TFPGMap<string, Integer>.Create;
  Map.Sorted := True;
  Map['b'] := 2;
  Map['a'] := 1;
  WriteLn(Map.Keys[0], Map.Data[1]);
  Map.Free;
end.
