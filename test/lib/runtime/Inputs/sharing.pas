{ Threads that allocate, share strings and arrays, raise, and free each other's
  objects. It prints what was lost, damaged or leaked. }
program Sharing;
{$mode objfpc} {$H+}

uses
  CThreads;

type
  TNumbers = array of Integer;
  TParcel = class
    Mark: Integer;
    Text: string;
    Numbers: TNumbers;
    Padding: PByte;
    constructor Create(AMark: Integer);
    destructor Destroy; override;
  end;

var
  Rounds: Integer;
  Common: string;
  CommonNumbers: TNumbers;
  Slots: array[0..63] of Pointer;
  Alive, Damaged: LongInt;

constructor TParcel.Create(AMark: Integer);
begin
  InterlockedIncrement(Alive);
  Mark := AMark;
  Text := Common;
  Numbers := CommonNumbers;
  if Odd(Mark) then
  begin
    Text := Text + Chr(Mark and 127) + Copy(Common, 1, Mark mod 40);
    SetLength(Numbers, 4 + Mark mod 400);
  end;
  Padding := AllocMem(1 + Mark mod 3000);
  Padding[Mark mod 3000] := Byte(Mark);
end;

destructor TParcel.Destroy;
begin
  { Writing must not show in the threads that share the string. }
  Text[1] := '!';
  if (Copy(Text, 2, Length(Common) - 1) <> Copy(Common, 2)) or (Common[1] <> 's') or
     (Numbers[2] <> 3) or (Padding[Mark mod 3000] <> Byte(Mark)) then
    InterlockedIncrement(Damaged);
  FreeMem(Padding);
  InterlockedDecrement(Alive);
end;

function Work(Argument: Pointer): PtrInt;
var
  Round: Integer;
  Received: TParcel;
begin
  for Round := 1 to Rounds do
  begin
    Received := TParcel(InterlockedExchange(Slots[Round * 7 mod Length(Slots)],
      Pointer(TParcel.Create(Round + PtrInt(Argument)))));
    if (Received = nil) or (Round mod 64 <> 0) then
      Received.Free
    else
      try
        raise Received;
      except
      end;
  end;
  Result := 0;
end;

procedure RunThreads;
var
  Threads: array[1..4] of TThreadID;
  I: Integer;
begin
  for I := 1 to High(Threads) do
    Threads[I] := BeginThread(@Work, Pointer(PtrInt(I * 1001)));
  for I := 1 to High(Threads) do
    WaitForThreadTerminate(Threads[I], 0);
  for I := 0 to High(Slots) do
    TObject(InterlockedExchange(Slots[I], nil)).Free;
end;

var
  Before: TFPCHeapStatus;
  Generation: Integer;
begin
  Val(ParamStr(1), Rounds);
  Common := StringOfChar('s', 30);
  CommonNumbers := [1, 2, 3];
  SetLength(CommonNumbers, 4);
  RunThreads;
  Before := GetFPCHeapStatus;
  for Generation := 1 to 8 do
    RunThreads;
  WriteLn('alive ', Alive, ', damaged ', Damaged, ', references ', StringRefCount(Common));
  WriteLn('leaked ', Int64(GetFPCHeapStatus.CurrHeapUsed) - Before.CurrHeapUsed);
  WriteLn('bounded ', GetFPCHeapStatus.CurrHeapSize <= Before.CurrHeapSize + 8 shl 20);
end.
