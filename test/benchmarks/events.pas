{ Exercises method pointers and a heap of event objects: a discrete-event simulation of a queueing network. }
program Events;
{$mode objfpc}{$H+}

const
  StationCount = 64;
  Horizon = 1200000;

type
  TJob = class
    Born, Steps: Integer;
    Behind: TJob;
  end;
  TJobEvent = procedure(Job: TJob) of object;
  TEvent = class
    Time, Serial: Integer;
    Handler: TJobEvent;
    Job: TJob;
    function Before(Other: TEvent): Boolean;
  end;
  TSimulation = class
  private
    FHeap: array of TEvent;
    FCount, FClock, FSerial: Integer;
    function Pop: TEvent;
  public
    procedure Schedule(Delay: Integer; Handler: TJobEvent; Job: TJob);
    procedure Run;
    property Clock: Integer read FClock;
  end;
  TStation = class
  private
    FFirst, FLast: TJob;
    FOnDone: TJobEvent;
    procedure Finish(Job: TJob);
  public
    procedure Arrive(Job: TJob);
    property OnDone: TJobEvent read FOnDone write FOnDone;
  end;
  TNetwork = class
    Stations: array[0..StationCount - 1] of TStation;
    Completed: Integer;
    Sum: Int64;
    constructor Create;
    destructor Destroy; override;
    procedure Spawn(Job: TJob);
    procedure Route(Job: TJob);
    procedure Retire(Job: TJob);
  end;

var
  Seed: Cardinal;
  Sim: TSimulation;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

function TEvent.Before(Other: TEvent): Boolean;
begin
  Result := (Time < Other.Time) or ((Time = Other.Time) and (Serial < Other.Serial));
end;

procedure TSimulation.Schedule(Delay: Integer; Handler: TJobEvent; Job: TJob);
var E: TEvent; I: Integer;
begin
  Inc(FSerial);
  E := TEvent.Create;
  E.Time := Clock + Delay; E.Serial := FSerial; E.Handler := Handler; E.Job := Job;
  if FCount = Length(FHeap) then SetLength(FHeap, 2 * FCount + 16);
  I := FCount; Inc(FCount);
  while (I > 0) and E.Before(FHeap[(I - 1) div 2]) do begin FHeap[I] := FHeap[(I - 1) div 2]; I := (I - 1) div 2; end;
  FHeap[I] := E;
end;

function TSimulation.Pop: TEvent;
var I, Child: Integer;
begin
  Result := FHeap[0]; Dec(FCount);
  I := 0;
  while 2 * I + 1 < FCount do
  begin
    Child := 2 * I + 1;
    if (Child + 1 < FCount) and FHeap[Child + 1].Before(FHeap[Child]) then Inc(Child);
    if FHeap[FCount].Before(FHeap[Child]) then Break;
    FHeap[I] := FHeap[Child];
    I := Child;
  end;
  FHeap[I] := FHeap[FCount];
end;

procedure TSimulation.Run;
var E: TEvent;
begin
  while FCount > 0 do
  begin
    E := Pop;
    try
      FClock := E.Time;
      E.Handler(E.Job);
    finally
      E.Free;
    end;
  end;
end;

procedure TStation.Arrive(Job: TJob);
begin
  Job.Behind := nil;
  if FFirst = nil then begin FFirst := Job; Sim.Schedule(1 + Next(60), @Finish, Job); end else FLast.Behind := Job;
  FLast := Job;
end;

procedure TStation.Finish(Job: TJob);
begin
  FFirst := Job.Behind;
  if FFirst <> nil then Sim.Schedule(1 + Next(60), @Finish, FFirst);
  if Assigned(FOnDone) then FOnDone(Job);
end;

constructor TNetwork.Create;
var I: Integer;
begin
  for I := 0 to High(Stations) do
  begin
    Stations[I] := TStation.Create;
    if I mod 8 = 0 then Stations[I].OnDone := @Retire else Stations[I].OnDone := @Route;
  end;
end;

destructor TNetwork.Destroy; var S: TStation; begin for S in Stations do S.Free; inherited; end;

procedure TNetwork.Spawn(Job: TJob);
begin
  Job.Born := Sim.Clock;
  Route(Job);
  if Sim.Clock < Horizon then Sim.Schedule(1 + Next(9), @Spawn, TJob.Create);
end;

procedure TNetwork.Route(Job: TJob);
var Target: TStation;
begin
  Inc(Job.Steps);
  Target := Stations[Next(StationCount)];
  Sim.Schedule(1 + Next(20), @Target.Arrive, Job);
end;

procedure TNetwork.Retire(Job: TJob);
begin
  Inc(Completed);
  Sum := (Sum * 31 + Sim.Clock - Job.Born + Job.Steps) mod 1000000007;
  Job.Free;
end;

var Network: TNetwork;
begin
  Seed := 12345 + ParamCount;
  Sim := TSimulation.Create;
  Network := TNetwork.Create;
  try
    Sim.Schedule(0, @Network.Spawn, TJob.Create);
    Sim.Run;
    WriteLn('jobs ', Network.Completed, ' checksum ', Network.Sum);
  finally
    Network.Free;
    Sim.Free;
  end;
end.
