{ Threads share a string, and free blocks that another one allocated. }
program threads;
{$mode objfpc}{$H+}

uses
  CThreads;

const
  Count = 20000;

var
  Lock: TRTLCriticalSection;
  Ready: PRTLEvent;
  Stack: PPointer;
  Shared: string;
  Freed: LongInt;

threadvar
  Own: Integer;

function Work(Argument: Pointer): PtrInt;
var
  Block: PPointer;
  Copies: array[0..7] of string;
  I: Integer;
begin
  for I := 1 to Count do
  begin
    Copies[I mod 8] := Shared;
    Copies[(I + 4) mod 8] := '';
    Block := GetMem(16 + I mod 200);
    EnterCriticalSection(Lock);
    Block^ := Stack;
    Stack := Block;
    LeaveCriticalSection(Lock);
    Inc(Own);
  end;
  repeat
    EnterCriticalSection(Lock);
    Block := Stack;
    if Block <> nil then
      Stack := Block^;
    LeaveCriticalSection(Lock);
    FreeMem(Block);
    InterlockedExchangeAdd(Freed, Ord(Block <> nil));
  until Block = nil;
  try
    raise TObject.Create;
  except
    Result := Own + PtrInt(Argument);
  end;
  RTLEventSetEvent(Ready);
end;

var
  Workers: array[1..3] of TThreadID;
  I: PtrInt;
begin
  InitCriticalSection(Lock);
  Ready := RTLEventCreate;
  SetLength(Shared, 9);
  for I := 1 to 3 do
    Workers[I] := BeginThread(@Work, Pointer(I));
  RTLEventWaitFor(Ready);
  for I := 1 to 3 do
    WriteLn(WaitForThreadTerminate(Workers[I], 0));
  WriteLn(Freed, ' ', Own, ' ', StringRefCount(Shared), ' ', IsMultiThread);
  RTLEventDestroy(Ready);
  DoneCriticalSection(Lock);
end.
