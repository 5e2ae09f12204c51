{ A loop sees what another thread writes, with no call in it. }
program polling_loops;
{$mode objfpc}{$goto on}
uses CThreads, SysUtils;
type
  TMailbox = class
    Stage, Answer: Integer;
    function Reached(Wanted: Integer): Boolean;
  end;
label Again;
var
  Box: TMailbox;
  Turn: Integer;

function TMailbox.Reached(Wanted: Integer): Boolean;
begin
  Result := Stage >= Wanted;
end;

function Partner(Unused: Pointer): PtrInt;
var I: Integer;
begin
  for I := 1 to 5 do
  begin
    while Turn < I do ;
    Box.Answer := I * I;
    WriteBarrier;
    Box.Stage := I;
  end;
  Result := 0;
end;

procedure CountUntilThird;
var I: Int64;
begin
  for I := 1 to High(I) do
    if Box.Stage = 3 then Break;
end;

procedure AbortAtFifth;
begin
  if Box.Stage = 5 then Abort;
end;

procedure CountUntilAborted;
var I: Int64;
begin
  for I := 1 to High(I) do AbortAtFifth;
end;

var
  Thread: TThreadID;
begin
  Box := TMailbox.Create;
  Thread := BeginThread(@Partner);
  Turn := 1;
  while Box.Stage < 1 do ;
  Turn := 2;
  repeat until Box.Reached(2);
  Turn := 3;
  CountUntilThird;
  Turn := 4;
Again:
  if Box.Stage < 4 then goto Again;
  Turn := 5;
  try
    CountUntilAborted;
  except
    on EAbort do ;
  end;
  WaitForThreadTerminate(Thread, 0);
  WriteLn(Box.Answer);
end.
