{ Exercises Generics.Collections: shortest paths in a road map with TDictionary, TList and TQueue. }
program Graph;
{$mode objfpc}{$H+}

uses
  SysUtils, Generics.Collections;

const
  TownCount = 3000;
  Queries = 380;

type
  TTown = class;
  TRoad = record Target: TTown; Miles: Integer; end;
  TRoadList = specialize TList<TRoad>;
  TTown = class
  private
    FId: Integer;
    FRoads: TRoadList;
  public
    constructor Create(AId: Integer);
    destructor Destroy; override;
    property Id: Integer read FId;
    property Roads: TRoadList read FRoads;
  end;
  TTownIndex = specialize TObjectDictionary<string, TTown>;
  TTownQueue = specialize TQueue<TTown>;
  TDistances = specialize TDictionary<Integer, Integer>;
  TRoadMap = class
  private
    FTowns: TTownIndex;
  public
    constructor Create;
    destructor Destroy; override;
    function Town(const Name: string): TTown;
    procedure Connect(Source, Target: string; Miles: Integer);
    function Distances(const Start: string; CountHops: Boolean): TDistances;
  end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

function TownName(Number: Integer): string; begin Result := 'town' + IntToStr(Number mod TownCount); end;
constructor TTown.Create(AId: Integer); begin FId := AId; FRoads := TRoadList.Create; end;
destructor TTown.Destroy; begin FRoads.Free; inherited; end;
constructor TRoadMap.Create; begin FTowns := TTownIndex.Create([doOwnsValues]); end;
destructor TRoadMap.Destroy; begin FTowns.Free; inherited; end;

function TRoadMap.Town(const Name: string): TTown;
begin
  if not FTowns.TryGetValue(Name, Result) then
  begin
    Result := TTown.Create(FTowns.Count);
    FTowns.Add(Name, Result);
  end;
end;

procedure TRoadMap.Connect(Source, Target: string; Miles: Integer);
var
  Road: TRoad;
begin
  Road.Target := Town(Target);
  Road.Miles := Miles;
  Town(Source).Roads.Add(Road);
end;

function TRoadMap.Distances(const Start: string; CountHops: Boolean): TDistances;
var
  Pending: TTownQueue;
  Here: TTown;
  Road: TRoad;
  SoFar, Total, Known: Integer;
begin
  Result := TDistances.Create;
  Pending := TTownQueue.Create;
  try
    Here := Town(Start);
    Result.Add(Here.Id, 0);
    Pending.Enqueue(Here);
    while Pending.Count > 0 do
    begin
      Here := Pending.Dequeue;
      SoFar := Result[Here.Id];
      for Road in Here.Roads do
      begin
        if CountHops then Total := SoFar + 1 else Total := SoFar + Road.Miles;
        if not Result.TryGetValue(Road.Target.Id, Known) or (Total < Known) then
        begin
          Result.AddOrSetValue(Road.Target.Id, Total);
          Pending.Enqueue(Road.Target);
        end;
      end;
    end;
  finally
    Pending.Free;
  end;
end;

var
  Map: TRoadMap;
  Found: TDistances;
  I, J, Other, D: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  Map := TRoadMap.Create;
  try
    for I := 0 to TownCount - 1 do
      for J := 1 to 4 do
      begin
        if J = 1 then Other := I + 1 else Other := Next(TownCount);
        Map.Connect(TownName(I), TownName(Other), 10 + Next(90));
      end;
    for I := 1 to Queries do
    begin
      Found := Map.Distances(TownName(Next(TownCount)), Odd(I));
      try
        for D in Found.Values do Inc(Sum, D);
        Sum := (Sum * 31 + Found.Count) mod 1000000007;
      finally
        Found.Free;
      end;
    end;
  finally
    Map.Free;
  end;
  WriteLn('checksum ', Sum);
end.
