{ The heap under loads of many shapes, dynamic arrays, and raw memory. }
program Memory;

{$mode objfpc}{$H+}

uses
  Workloads;

type
  PLink = ^TLink;
  TLink = record
    Next: PLink;
  end;

  TPerson = record
    Name: string;
    Scores: array of Integer;
    Age: Integer;
  end;

function Chain(Count, Size: Integer): PLink;
var
  Link: PLink;
begin
  Result := nil;
  for Count := Count downto 1 do
  begin
    Link := GetMem(Size);
    FillChar(Link^, Size, 1);
    Link^.Next := Result;
    Result := Link;
  end;
end;

function Release(Link: PLink): Integer;
var
  Rest: PLink;
begin
  Result := 0;
  while Link <> nil do
  begin
    Rest := Link^.Next;
    FreeMem(Link);
    Link := Rest;
    Inc(Result);
  end;
end;

function Nothing: Int64;
begin
  Result := 0;
end;

function SmallObjects: Int64;
begin
  Result := Release(Chain(1500000, 24)) + Release(Chain(1500000, 24));
end;

function Phases: Int64;
const
  Sizes: array[0..5] of Integer = (40, 3000, 200, 100000, 800, 20000);
var
  Size: Integer;
begin
  Result := 0;
  for Size in Sizes do
    Inc(Result, Release(Chain(30000000 div Size, Size)));
end;

function Churn(Count, Largest: Integer): Int64;
var
  Blocks: array[0..4095] of PByte;
  I, Size: Integer;
begin
  FillChar(Blocks, SizeOf(Blocks), 0);
  Result := 0;
  for Count := Count downto 1 do
  begin
    I := Next(Length(Blocks));
    Size := 1 + Next(1 + Next(Largest));
    if Count and 3 = 0 then
      ReallocMem(Blocks[I], Size)
    else
    begin
      FreeMem(Blocks[I]);
      Blocks[I] := GetMem(Size);
    end;
    Blocks[I][Size - 1] := 1;
    Inc(Result, Size);
  end;
end;

function MixedSmall: Int64;
begin
  Result := Churn(3000000, 500);
end;

function MixedMedium: Int64;
begin
  Result := Churn(1000000, 16000);
end;

function Buffers: Int64;
var
  I: Integer;
  P: PByte;
begin
  Result := 0;
  for I := 1 to 3000000 do
  begin
    P := GetMem(2048 + I and 4095);
    P[0] := I;
    Inc(Result, P[0]);
    FreeMem(P);
  end;
end;

function LargeBlocks: Int64;
var
  I, J: Integer;
  Data: array of Integer;
begin
  Result := 0;
  for I := 1 to 12 do
  begin
    Data := nil;
    SetLength(Data, 1000000 + 300000 * I);
    for J := 0 to High(Data) div 64 do
      Data[J * 64] := J;
    Inc(Result, Data[6400]);
  end;
end;

function GrowString: Int64;
var
  I: Integer;
  S: string;
begin
  S := '';
  for I := 1 to 2000000 do
    S := S + 'ten chars.';
  Result := Length(S);
end;

function GrowArray: Int64;
var
  I: Integer;
  Items: array of Integer;
begin
  Items := nil;
  for I := 1 to 3000000 do
  begin
    SetLength(Items, Length(Items) + 1);
    Items[High(Items)] := I;
  end;
  Result := Items[12345];
end;

function GrowRows: Int64;
var
  I, Row: Integer;
  Rows: array of array of Integer;
begin
  SetLength(Rows, 5000);
  for I := 1 to 3000000 do
  begin
    Row := Next(Length(Rows));
    SetLength(Rows[Row], Length(Rows[Row]) + 1);
    Rows[Row][High(Rows[Row])] := I;
  end;
  Result := Length(Rows[7]);
end;

function Older(const Person: TPerson): TPerson;
begin
  Result := Person;
  Inc(Result.Age);
end;

function ManagedRecords: Int64;
var
  I: Integer;
  People: array of TPerson;
  Person: TPerson;
begin
  SetLength(People, 1000);
  for I := 0 to High(People) do
  begin
    Str(I, People[I].Name);
    SetLength(People[I].Scores, 3);
  end;
  for I := 1 to 1000000 do
  begin
    Person := Older(People[Next(1000)]);
    People[I mod 1000] := Person;
    if I mod 1000 = 0 then
      People := Copy(People);
  end;
  Result := People[5].Age;
end;

function RawMemory: Int64;
var
  A, B: array[0..511] of Byte;
  I, Size: Integer;
begin
  Result := 0;
  FillChar(B, SizeOf(B), 0);
  for I := 1 to 2000000 do
  begin
    Size := 1 + Next(1 + Next(400));
    FillChar(A, Size, I);
    Move(A, B[I and 7], Size);
    Inc(Result, Ord(CompareByte(A, B, Size) = 0) + IndexByte(B, Size, 7));
  end;
end;

begin
  Offer('nothing', @Nothing);
  Offer('small-objects', @SmallObjects);
  Offer('phases', @Phases);
  Offer('mixed-small', @MixedSmall);
  Offer('mixed-medium', @MixedMedium);
  Offer('buffers', @Buffers);
  Offer('large-blocks', @LargeBlocks);
  Offer('grow-string', @GrowString);
  Offer('grow-array', @GrowArray);
  Offer('grow-rows', @GrowRows);
  Offer('managed-records', @ManagedRecords);
  Offer('raw-memory', @RawMemory);
end.
