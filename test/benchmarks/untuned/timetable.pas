{ Exercises a constraint solver: backtracking search with virtual constraints, set domains and an undo trail. }
program Timetable;
{$mode objfpc}{$H+}

const
  Problems = 400;
  LessonCount = 30;
  SlotCount = 10;
  MaxNodes = 1000;

type
  TSlots = set of 0..SlotCount - 1;
  TLesson = class;
  TRule = class
    Other: TLesson;
    constructor Create(AOther: TLesson);
    function Allows(Mine, Theirs: Integer): Boolean; virtual; abstract;
  end;
  TDifferent = class(TRule) function Allows(Mine, Theirs: Integer): Boolean; override; end;
  TEarlier = class(TRule) function Allows(Mine, Theirs: Integer): Boolean; override; end;
  TLater = class(TRule) function Allows(Mine, Theirs: Integer): Boolean; override; end;
  TApart = class(TRule)
    Gap: Integer;
    constructor Create(AOther: TLesson; AGap: Integer);
    function Allows(Mine, Theirs: Integer): Boolean; override;
  end;
  TLesson = class
    Domain: TSlots;
    Choices, Slot: Integer;
    Rules: array of TRule;
    constructor Create;
    destructor Destroy; override;
    procedure Add(Rule: TRule);
  end;
  TRemoval = record Lesson: TLesson; Slot: Integer; end;
  TSolver = class
  private
    FLessons: array[0..LessonCount - 1] of TLesson;
    FTrail: array[0..LessonCount * SlotCount - 1] of TRemoval;
    FTop, FNodes, FSolutions: Integer;
    function Propagate(Lesson: TLesson): Boolean;
    procedure Undo(Mark: Integer);
  public
    constructor Create;
    destructor Destroy; override;
    procedure Search;
    property Nodes: Integer read FNodes;
    property Solutions: Integer read FSolutions;
  end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

constructor TRule.Create(AOther: TLesson); begin Other := AOther; end;
constructor TApart.Create(AOther: TLesson; AGap: Integer); begin inherited Create(AOther); Gap := AGap; end;
function TDifferent.Allows(Mine, Theirs: Integer): Boolean; begin Result := Mine <> Theirs; end;
function TEarlier.Allows(Mine, Theirs: Integer): Boolean; begin Result := Mine < Theirs; end;
function TLater.Allows(Mine, Theirs: Integer): Boolean; begin Result := Mine > Theirs; end;
function TApart.Allows(Mine, Theirs: Integer): Boolean; begin Result := Abs(Mine - Theirs) >= Gap; end;
constructor TLesson.Create; begin Domain := [0..SlotCount - 1]; Choices := SlotCount; Slot := -1; end;
destructor TLesson.Destroy; var R: TRule; begin for R in Rules do R.Free; inherited; end;
procedure TLesson.Add(Rule: TRule); begin SetLength(Rules, Length(Rules) + 1); Rules[High(Rules)] := Rule; end;
destructor TSolver.Destroy; var L: TLesson; begin for L in FLessons do L.Free; inherited; end;

constructor TSolver.Create;
var
  I, J, Gap: Integer;
  A, B: TLesson;
begin
  for I := 0 to High(FLessons) do
  begin
    A := TLesson.Create;
    FLessons[I] := A;
    for J := 0 to I - 1 do
    begin
      B := FLessons[J];
      case Next(32) of
        0..9: begin A.Add(TDifferent.Create(B)); B.Add(TDifferent.Create(A)); end;
        10, 11: begin A.Add(TLater.Create(B)); B.Add(TEarlier.Create(A)); end;
        12..15: begin Gap := 2 + Next(2); A.Add(TApart.Create(B, Gap)); B.Add(TApart.Create(A, Gap)); end;
      end;
    end;
  end;
end;

function TSolver.Propagate(Lesson: TLesson): Boolean;
var
  Rule: TRule;
  S: Integer;
begin
  for Rule in Lesson.Rules do
    if Rule.Other.Slot < 0 then
    begin
      for S := 0 to SlotCount - 1 do
        if (S in Rule.Other.Domain) and not Rule.Allows(Lesson.Slot, S) then
        begin
          Exclude(Rule.Other.Domain, S);
          Dec(Rule.Other.Choices);
          FTrail[FTop].Lesson := Rule.Other;
          FTrail[FTop].Slot := S;
          Inc(FTop);
        end;
      if Rule.Other.Choices = 0 then Exit(False);
    end;
  Result := True;
end;

procedure TSolver.Undo(Mark: Integer);
begin
  while FTop > Mark do
  begin
    Dec(FTop);
    with FTrail[FTop] do begin Include(Lesson.Domain, Slot); Inc(Lesson.Choices); end;
  end;
end;

procedure TSolver.Search;
var
  Best, L: TLesson;
  S, Mark: Integer;
begin
  Inc(FNodes);
  Best := nil;
  for L in FLessons do
    if (L.Slot < 0) and ((Best = nil) or (L.Choices < Best.Choices)) then Best := L;
  if Best = nil then begin Inc(FSolutions); Exit; end;
  Mark := FTop;
  for S in Best.Domain do
  begin
    if Nodes >= MaxNodes then Break;
    Best.Slot := S;
    if Propagate(Best) then Search;
    Undo(Mark);
  end;
  Best.Slot := -1;
end;

var
  Solver: TSolver;
  P, Solved: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  Solved := 0;
  for P := 1 to Problems do
  begin
    Solver := TSolver.Create;
    try
      Solver.Search;
      if Solver.Solutions > 0 then Inc(Solved);
      Sum := (Sum * 31 + Solver.Nodes + 7 * Solver.Solutions) mod 1000000007;
    finally
      Solver.Free;
    end;
  end;
  WriteLn('solved ', Solved, ' checksum ', Sum);
end.
