{ The heap keeps blocks apart, counts them, and can be replaced. }
program heap;
{$mode objfpc}{$H+}

var
  Original, Counting: TMemoryManager;
  Live: Integer;

function CountedGet(Size: PtrUInt): Pointer;
begin
  Inc(Live);
  Result := Original.GetMem(Size);
end;

function CountedFree(P: Pointer): PtrUInt;
begin
  Dec(Live, Ord(P <> nil));
  Result := Original.FreeMem(P);
end;

{ Each block is filled with its own number, so an overlap would show. }
procedure Churn;
var
  Blocks: array[0..4999] of PByte;
  Sizes: array[0..4999] of Integer;
  Step, I, J, Damaged: Integer;
begin
  FillChar(Blocks, SizeOf(Blocks), 0);
  FillChar(Sizes, SizeOf(Sizes), 0);
  Damaged := 0;
  RandSeed := 1;
  for Step := 1 to 60000 do
  begin
    I := Random(Length(Blocks));
    for J := 0 to Sizes[I] - 1 do
      Inc(Damaged, Ord(Blocks[I][J] <> Byte(I)));
    J := Sizes[I];
    Sizes[I] := Random(1 + Step mod 7 * Step mod 1500);
    ReAllocMem(Blocks[I], Sizes[I]);
    if Sizes[I] > J then
      FillChar(Blocks[I][J], Sizes[I] - J, Byte(I));
    if (Blocks[I] <> nil) and (MemSize(Blocks[I]) < PtrUInt(Sizes[I])) then
      Inc(Damaged);
  end;
  for I := 0 to High(Blocks) do
    FreeMem(Blocks[I]);
  WriteLn('damaged: ', Damaged);
end;

{ Fills pages with one size, frees them, and goes on with another. }
procedure Phases;
var
  Head, Next: PPointer;
  Phase, I, Count: Integer;
begin
  Count := 0;
  for Phase := 1 to 4 do
  begin
    Head := nil;
    for I := 1 to 100000 do
    begin
      Next := AllocMem(Phase * 64);
      Inc(Count, Ord(Next[1] = nil));
      Next[0] := Head;
      Next[1] := Next;
      Head := Next;
    end;
    while Head <> nil do
    begin
      Next := Head^;
      Inc(Count, Ord(Head[1] = Head));
      FreeMem(Head);
      Head := Next;
    end;
  end;
  WriteLn('intact: ', Count);
end;

var
  Before: PtrUInt;
  Kept: TObject;
  Text: string;
begin
  Before := GetFPCHeapStatus.CurrHeapUsed;
  Churn;
  Phases;
  WriteLn('leaked: ', GetFPCHeapStatus.CurrHeapUsed - Before);

  GetMemoryManager(Original);
  Counting := Original;
  Counting.GetMem := @CountedGet;
  Counting.FreeMem := @CountedFree;
  SetMemoryManager(Counting);
  Kept := TObject.Create;
  SetLength(Text, 20);
  WriteLn('live: ', Live, ' ', IsMemoryManagerSet);
  Kept.Free;
  Text := '';
  WriteLn('live: ', Live);
  SetMemoryManager(Original);

  ReturnNilIfGrowHeapFails := True;
  WriteLn('refused: ', GetMem(High(PtrUInt) - 1000000) = nil);
end.
