{ Threads that lock, count, share strings and free each other's blocks. }
program Threads;

{$mode objfpc}{$H+}

uses
  CThreads, Workloads;

var
  Section: TRTLCriticalSection;
  Total: Int64;
  Shared: string;
  Slots: array[0..255] of Pointer;

threadvar
  Own: Int64;

function InThreads(Count: Integer; Work: TThreadFunc): Int64;
var
  Started: array of TThreadID;
  I: Integer;
begin
  SetLength(Started, Count);
  for I := 0 to Count - 1 do
    Started[I] := BeginThread(Work);
  for I := 0 to Count - 1 do
    WaitForThreadTerminate(Started[I], 0);
  Result := Total;
end;

procedure Add(Amount: Int64);
begin
  EnterCriticalSection(Section);
  Inc(Total, Amount);
  LeaveCriticalSection(Section);
end;

function Lock(Unused: Pointer): PtrInt;
begin
  for Result := 1 to 2000000 do
    Add(1);
end;

function Count(Unused: Pointer): PtrInt;
begin
  for Result := 1 to 10000000 do
    Own := Own xor (Own shr 3 + Result);
  Add(Own);
end;

function Build(Unused: Pointer): PtrInt;
var
  Line, Kept: string;
begin
  for Result := 1 to 1000000 do
  begin
    Line := Copy(Shared, 1, Result and 7) + Shared;
    Kept := Line;
    Inc(Own, Length(Kept));
  end;
  Add(Own);
end;

function Swap(Unused: Pointer): PtrInt;
begin
  for Result := 1 to 1000000 do
    FreeMem(InterlockedExchange(Slots[Result and 255], GetMem(16 + Result mod 2000)));
  Add(1);
end;

function Brief(Unused: Pointer): PtrInt;
begin
  Add(Length(Shared + Shared));
  Result := 0;
end;

function Locks: Int64;
begin
  Result := InThreads(2, @Lock);
end;

function Counts: Int64;
begin
  Result := InThreads(2, @Count);
end;

function Builds: Int64;
begin
  Result := InThreads(2, @Build);
end;

function Swaps: Int64;
begin
  Result := InThreads(2, @Swap);
end;

function Starts: Int64;
var
  I: Integer;
begin
  for I := 1 to 300 do
    Result := InThreads(4, @Brief);
end;

begin
  InitCriticalSection(Section);
  Shared := StringOfChar('x', 20);
  Offer('critical-section', @Locks);
  Offer('threadvar', @Counts);
  Offer('thread-strings', @Builds);
  Offer('foreign-frees', @Swaps);
  Offer('thread-starts', @Starts);
end.
