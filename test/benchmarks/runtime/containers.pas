{ Free Pascal's containers, variants and exceptions. }
program Containers;

{$mode objfpc}{$H+}

uses
  SysUtils, Classes, Variants, Generics.Collections, Workloads;

function StringList: Int64;
var
  List: TStringList;
  I: Integer;
begin
  List := TStringList.Create;
  for I := 1 to 50000 do
    List.Add('line ' + IntToStr(Next(1000000)));
  List.Sort;
  List.Text := List.Text;
  Result := List.IndexOf(List[40000]);
  List.Free;
end;

function ByAddress(A, B: Pointer): Integer;
begin
  Result := PtrInt(A) - PtrInt(B);
end;

function PointerList: Int64;
var
  List: TList;
  I: Integer;
begin
  List := TList.Create;
  for I := 1 to 400000 do
    List.Add(Pointer(PtrInt(1 + Next(1000000))));
  List.Sort(@ByAddress);
  Result := 0;
  for I := 1 to 100 do
    Inc(Result, List.IndexOf(List[I * 3000]));
  List.Free;
end;

function Dictionary: Int64;
var
  Counts: specialize TDictionary<string, Integer>;
  I, Count: Integer;
  Key: string;
begin
  Counts := specialize TDictionary<string, Integer>.Create;
  for I := 1 to 500000 do
  begin
    Key := 'key' + IntToStr(Next(50000));
    Counts.TryGetValue(Key, Count);
    Counts.AddOrSetValue(Key, Count + 1);
  end;
  Result := Counts.Count + Counts['key7'];
  Counts.Free;
end;

function Stream: Int64;
var
  Bytes: TMemoryStream;
  I: Integer;
begin
  Bytes := TMemoryStream.Create;
  for I := 1 to 5000000 do
    Bytes.WriteDWord(I);
  Bytes.Position := 0;
  Result := 0;
  for I := 1 to 5000000 do
    Inc(Result, Bytes.ReadDWord);
  Bytes.Free;
end;

function VariantSums: Int64;
var
  I: Integer;
  Sum, Item: Variant;
begin
  Sum := 0;
  for I := 1 to 500000 do
  begin
    Item := I and 255;
    if Item > 100 then
      Sum := Sum + Item * 2
    else
      Item := 'text';
  end;
  Result := Sum;
end;

{ Each frame has a string to release. }
function Descend(Depth: Integer; const Path: string): Integer;
begin
  if Depth = 0 then
    raise EAbort.Create(Path);
  Result := Descend(Depth - 1, Copy(Path, 1, 5)) + 1;
end;

{ No frame has anything to do. }
function Plunge(Depth: Integer): Integer;
begin
  if Depth = 0 then
    raise EAbort.Create('');
  Result := Plunge(Depth - 1) xor Next(9);
end;

function Raises(Count, Depth: Integer; CleansUp: Boolean): Int64;
begin
  Result := 0;
  for Count := Count downto 1 do
    try
      if CleansUp then
        Inc(Result, Descend(Depth, 'a path'))
      else
        Inc(Result, Plunge(Depth));
    except
      on E: EAbort do
        Inc(Result, 1 + Length(E.Message));
    end;
end;

function RaiseNear: Int64;
begin
  Result := Raises(1000000, 0, False);
end;

function RaiseFar: Int64;
begin
  Result := Raises(300000, 30, False);
end;

function RaiseThroughCleanUps: Int64;
begin
  Result := Raises(150000, 10, True);
end;

begin
  Offer('stringlist', @StringList);
  Offer('list', @PointerList);
  Offer('dictionary', @Dictionary);
  Offer('stream', @Stream);
  Offer('variants', @VariantSums);
  Offer('raise-near', @RaiseNear);
  Offer('raise-far', @RaiseFar);
  Offer('raise-clean-ups', @RaiseThroughCleanUps);
end.
