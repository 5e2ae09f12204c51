{ Exercises floats in objects: planets with vector-record properties orbit a star under mutual gravity. }
program NBody;
{$mode objfpc}{$H+}

const
  Systems = 56;
  Planets = 23;
  Steps = 1500;

type
  TVector = record X, Y, Z: Double; end;
  TBody = class
  private
    FPosition, FVelocity: TVector;
    FMass: Double;
  public
    constructor Create(AMass: Double; const APosition, AVelocity: TVector);
    procedure Kick(const Change: TVector);
    procedure Drift(Dt: Double);
    function KineticEnergy: Double;
    property Position: TVector read FPosition;
    property Mass: Double read FMass;
  end;
  TStarSystem = class
  private
    FBodies: array of TBody;
    FSoftening: Double;
    function GetCount: Integer;
  public
    constructor Create(ASoftening: Double);
    destructor Destroy; override;
    procedure Add(Body: TBody);
    procedure Step(Dt: Double);
    function KineticEnergy: Double;
    property Count: Integer read GetCount;
  end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

function Uniform(Lo, Hi: Double): Double; begin Result := Lo + (Hi - Lo) * Next(65536) / 65536; end;
function Vector(X, Y, Z: Double): TVector; begin Result.X := X; Result.Y := Y; Result.Z := Z; end;
function Dot(const A, B: TVector): Double; begin Result := A.X * B.X + A.Y * B.Y + A.Z * B.Z; end;
operator + (const A, B: TVector): TVector; begin Result := Vector(A.X + B.X, A.Y + B.Y, A.Z + B.Z); end;
operator - (const A, B: TVector): TVector; begin Result := Vector(A.X - B.X, A.Y - B.Y, A.Z - B.Z); end;
operator * (const A: TVector; K: Double): TVector; begin Result := Vector(A.X * K, A.Y * K, A.Z * K); end;

constructor TBody.Create(AMass: Double; const APosition, AVelocity: TVector);
begin
  FMass := AMass;
  FPosition := APosition;
  FVelocity := AVelocity;
end;

procedure TBody.Kick(const Change: TVector); begin FVelocity := FVelocity + Change; end;
procedure TBody.Drift(Dt: Double); begin FPosition := FPosition + FVelocity * Dt; end;
function TBody.KineticEnergy: Double; begin Result := Mass * Dot(FVelocity, FVelocity) / 2; end;

constructor TStarSystem.Create(ASoftening: Double); begin FSoftening := ASoftening; end;
destructor TStarSystem.Destroy; var B: TBody; begin for B in FBodies do B.Free; inherited; end;
function TStarSystem.GetCount: Integer; begin Result := Length(FBodies); end;
procedure TStarSystem.Add(Body: TBody); begin SetLength(FBodies, Count + 1); FBodies[Count - 1] := Body; end;

procedure TStarSystem.Step(Dt: Double);
var
  I, J: Integer;
  A, B: TBody;
  Delta: TVector;
  Squared, Pull: Double;
begin
  for I := 0 to Count - 2 do
  begin
    A := FBodies[I];
    for J := I + 1 to Count - 1 do
    begin
      B := FBodies[J];
      Delta := B.Position - A.Position;
      Squared := Dot(Delta, Delta) + FSoftening;
      Pull := Dt / (Squared * Sqrt(Squared));
      A.Kick(Delta * (B.Mass * Pull));
      B.Kick(Delta * (-A.Mass * Pull));
    end;
  end;
  for A in FBodies do A.Drift(Dt);
end;

function TStarSystem.KineticEnergy: Double;
var
  B: TBody;
begin
  Result := 0;
  for B in FBodies do Result := Result + B.KineticEnergy;
end;

function NewPlanet(Radius: Double): TBody;
var
  Direction: TVector;
begin
  Direction.X := Uniform(-1, 1);
  Direction.Y := Uniform(-1, 1);
  Direction.Z := Uniform(-0.125, 0.125);
  Direction := Direction * (1 / Sqrt(Dot(Direction, Direction)));
  Result := TBody.Create(Uniform(1, 8) / 1024, Direction * Radius, Vector(-Direction.Y, Direction.X, 0) * Sqrt(64 / Radius));
end;

var
  World: TStarSystem;
  S, I: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  for S := 1 to Systems do
  begin
    World := TStarSystem.Create(0.0625);
    try
      World.Add(TBody.Create(64, Vector(0, 0, 0), Vector(0, 0, 0)));
      for I := 1 to Planets do World.Add(NewPlanet(3 + I));
      for I := 1 to Steps do World.Step(1 / 128);
      Sum := (Sum * 31 + Round(World.KineticEnergy * 100000)) mod 1000000007;
    finally
      World.Free;
    end;
  end;
  WriteLn('checksum ', Sum);
end.
