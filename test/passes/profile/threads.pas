{ Threads that count at one site lose nothing.

RUN: clsc %s --profile-generate=%t.profile --run && FileCheck %s < %t.profile
RUN: clsc %s --profile-generate=%t.i386 --target=i386 --run && FileCheck %s < %t.i386
CHECK-DAG: 400000 Program.TTask Program.Work #0 call of Program.TTask.Step
CHECK-DAG: 400000 Program.TOther Program.Work #0 call of Program.TTask.Step
}
{$mode objfpc}
uses cthreads;
type
  TTask = class
    procedure Step; virtual;
  end;
  TOther = class(TTask);

procedure TTask.Step; begin end;

var
  Tasks: array[Boolean] of TTask;

function Work(Unused: Pointer): PtrInt;
var
  Turn: LongInt;
begin
  for Turn := 1 to 200000 do
    Tasks[Odd(Turn)].Step;
  Result := 0;
end;

var
  Threads: array[1..4] of TThreadID;
  Index: Integer;
begin
  Tasks[False] := TTask.Create;
  Tasks[True] := TOther.Create;
  for Index := 1 to 4 do
    Threads[Index] := BeginThread(@Work);
  for Index := 1 to 4 do
    WaitForThreadTerminate(Threads[Index], 0);
end.
