{ Counts the heap's blocks, and reports at the end how many were not freed.
  It belongs first in the program's uses clause. }
unit HeapTrc;

{$mode objfpc}

interface

var
  { Whether a leak makes the exit status 203. }
  HaltOnNotReleased: Boolean;
  GlobalSkipIfNoLeaks: Boolean;
  UseHeapTrace: Boolean = True;
  { Accepted for compatibility; blocks are counted, not inspected. }
  HaltOnError, KeepReleased, QuickTrace, Add_Tail, UseCrc: Boolean;
  PrintLeakedBlock, PrintFaultyBlock: Boolean;
  MaxPrintedBlockLength, Tail_Size: LongInt;

procedure DumpHeap;
procedure DumpHeap(SkipIfNoLeaks: Boolean);
{ Sends the report to a file, which it appends to, in place of StdErr. }
procedure SetHeapTraceOutput(const Name: ShortString);
procedure SetHeapTraceOutput(var Destination: Text);

implementation

var
  Report: ^Text;
  OwnFile: Text;
  Inner, Counting: TMemoryManager;
  Allocated, Freed: LongInt;

procedure Count(var Counter: LongInt; Block: Pointer);
begin
  InterlockedExchangeAdd(Counter, Ord(Block <> nil));
end;

function CountedGetMem(Size: PtrUInt): Pointer;
begin
  Result := Inner.GetMem(Size);
  Count(Allocated, Result);
end;

function CountedAllocMem(Size: PtrUInt): Pointer;
begin
  Result := Inner.AllocMem(Size);
  Count(Allocated, Result);
end;

function CountedFreeMem(P: Pointer): PtrUInt;
begin
  Count(Freed, P);
  Result := Inner.FreeMem(P);
end;

function CountedFreeMemSize(P: Pointer; Size: PtrUInt): PtrUInt;
begin
  Result := CountedFreeMem(P);
end;

function CountedReAllocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  Count(Freed, P);
  Result := Inner.ReAllocMem(P, Size);
  Count(Allocated, Result);
end;

procedure DumpHeap;
begin
  DumpHeap(GlobalSkipIfNoLeaks);
end;

procedure DumpHeap(SkipIfNoLeaks: Boolean);
begin
  if SkipIfNoLeaks and (Allocated = Freed) then
    Exit;
  WriteLn(Report^, Allocated, ' memory blocks allocated');
  WriteLn(Report^, Freed, ' memory blocks freed');
  WriteLn(Report^, Allocated - Freed, ' unfreed memory blocks');
  Flush(Report^);
end;

procedure SetHeapTraceOutput(var Destination: Text);
begin
  if Report = @OwnFile then
    Close(OwnFile);
  Report := @Destination;
end;

procedure SetHeapTraceOutput(const Name: ShortString);
begin
  SetHeapTraceOutput(StdErr);
  Assign(OwnFile, Name);
  {$push}{$I-}
  Append(OwnFile);
  if IOResult <> 0 then
    Rewrite(OwnFile);
  {$pop}
  if IOResult = 0 then
    Report := @OwnFile;
end;

initialization
  Report := @StdErr;
  GetMemoryManager(Inner);
  Counting := Inner;
  Counting.GetMem := @CountedGetMem;
  Counting.AllocMem := @CountedAllocMem;
  Counting.FreeMem := @CountedFreeMem;
  Counting.FreeMemSize := @CountedFreeMemSize;
  Counting.ReAllocMem := @CountedReAllocMem;
  SetMemoryManager(Counting);
finalization
  if UseHeapTrace and (ExitCode = 0) then
  begin
    DumpHeap;
    if HaltOnNotReleased and (Allocated > Freed) then
      ExitCode := 203;
  end;
end.
