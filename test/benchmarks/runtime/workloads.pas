{ Runs the workload that the command line names, or lists them all. }
unit Workloads;

{$mode objfpc}{$H+}

interface

type
  { Gives a checksum of its results. }
  TWorkload = function: Int64;

procedure Offer(const Name: string; Work: TWorkload);
{ Repeatable, and cheaper than Random. }
function Next(Limit: LongWord): LongInt; inline;

var
  Seed: LongWord = 1;

implementation

function Next(Limit: LongWord): LongInt;
begin
  Seed := Seed * 1664525 + 1013904223;
  Result := QWord(Seed) * Limit shr 32;
end;

{ In KiB. What wait4 reports would include the process that started this one. }
function PeakMemory: string;
var
  Status: Text;
begin
  Assign(Status, '/proc/self/status');
  Reset(Status);
  repeat
    ReadLn(Status, Result);
  until Pos('VmHWM:', Result) = 1;
  Close(Status);
  Result := Copy(Result, 7, Length(Result) - 9);
end;

procedure Offer(const Name: string; Work: TWorkload);
begin
  if ParamCount = 0 then
    WriteLn(Name)
  else if ParamStr(1) = Name then
  begin
    WriteLn(Work());
    WriteLn(PeakMemory);
  end;
end;

end.
