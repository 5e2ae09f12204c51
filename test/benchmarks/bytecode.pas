{ Exercises short-lived objects and case dispatch: a stack machine runs generated code on boxed values. }
program Bytecode;
{$mode objfpc}{$H+}

const
  Programs = 140;
  Iterations = 500;
  SlotCount = 8;

type
  TValue = class
    function Clone: TValue; virtual; abstract;
    function AsInteger: Integer; virtual; abstract;
    function Plus(Other: TValue): TValue; virtual;
  end;
  TIntValue = class(TValue)
    Value: Integer;
    constructor Create(AValue: Integer);
    function Clone: TValue; override;
    function AsInteger: Integer; override;
  end;
  TTextValue = class(TValue)
    Value: string;
    constructor Create(const AValue: string);
    function Clone: TValue; override;
    function AsInteger: Integer; override;
    function Plus(Other: TValue): TValue; override;
  end;

  TOpcode = (opNumber, opText, opLoad, opStore, opAdd, opMul, opLess, opJumpIf);
  TInstruction = record Op: TOpcode; Arg: Integer; end;
  TMachine = class
  private
    FCode: array of TInstruction;
    FCount, FTop: Integer;
    FStack: array[0..31] of TValue;
    FSlots: array[0..SlotCount] of TValue;
    procedure Push(Value: TValue);
    function Pop: TValue;
    function GetSlot(Index: Integer): TValue;
    procedure Binary(Op: TOpcode);
  public
    constructor Create;
    destructor Destroy; override;
    procedure Emit(Op: TOpcode; Arg: Integer = 0);
    procedure Run;
    property Slots[Index: Integer]: TValue read GetSlot;
  end;

const
  Words: array[0..3] of string = ('a', 'to', 'box', 'word');

var Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

function TValue.Plus(Other: TValue): TValue; begin Result := TIntValue.Create((AsInteger + Other.AsInteger) and $7FFF); end;
constructor TIntValue.Create(AValue: Integer); begin Value := AValue; end;
function TIntValue.Clone: TValue; begin Result := TIntValue.Create(Value); end;
function TIntValue.AsInteger: Integer; begin Result := Value; end;
constructor TTextValue.Create(const AValue: string); begin Value := AValue; end;
function TTextValue.Clone: TValue; begin Result := TTextValue.Create(Value); end;
function TTextValue.AsInteger: Integer; begin Result := Length(Value); end;

function TTextValue.Plus(Other: TValue): TValue;
begin
  if (Other is TTextValue) and (Length(Value) + Other.AsInteger < 40) then
    Result := TTextValue.Create(Value + TTextValue(Other).Value)
  else
    Result := inherited Plus(Other);
end;

constructor TMachine.Create; var I: Integer; begin for I := 0 to SlotCount do FSlots[I] := TIntValue.Create(0); end;
destructor TMachine.Destroy; var V: TValue; begin for V in FSlots do V.Free; inherited; end;
procedure TMachine.Push(Value: TValue); begin FStack[FTop] := Value; Inc(FTop); end;
function TMachine.Pop: TValue; begin Dec(FTop); Result := FStack[FTop]; end;
function TMachine.GetSlot(Index: Integer): TValue; begin Result := FSlots[Index]; end;

procedure TMachine.Emit(Op: TOpcode; Arg: Integer);
begin
  if FCount = Length(FCode) then SetLength(FCode, 2 * FCount + 16);
  FCode[FCount].Op := Op;
  FCode[FCount].Arg := Arg;
  Inc(FCount);
end;

procedure TMachine.Binary(Op: TOpcode);
var A, B: TValue;
begin
  B := Pop;
  A := Pop;
  try
    case Op of
      opAdd: Push(A.Plus(B));
      opMul: Push(TIntValue.Create(A.AsInteger * B.AsInteger mod 32749));
    else
      Push(TIntValue.Create(Ord(A.AsInteger < B.AsInteger)));
    end;
  finally
    A.Free;
    B.Free;
  end;
end;

procedure TMachine.Run;
var
  PC: Integer;
  Current: TInstruction;
  V: TValue;
begin
  PC := 0;
  while PC < FCount do
  begin
    Current := FCode[PC];
    Inc(PC);
    case Current.Op of
      opNumber: Push(TIntValue.Create(Current.Arg));
      opText: Push(TTextValue.Create(Words[Current.Arg]));
      opLoad: Push(Slots[Current.Arg].Clone);
      opStore: begin FSlots[Current.Arg].Free; FSlots[Current.Arg] := Pop; end;
      opAdd, opMul, opLess: Binary(Current.Op);
      opJumpIf: begin V := Pop; if V.AsInteger <> 0 then PC := Current.Arg; V.Free; end;
    end;
  end;
end;

procedure Expression(M: TMachine; Depth: Integer);
begin
  if (Depth = 0) or (Next(4) = 0) then
    case Next(6) of
      0: M.Emit(opNumber, Next(1000));
      1: M.Emit(opText, Next(4));
    else
      M.Emit(opLoad, Next(SlotCount + 1));
    end
  else
  begin
    Expression(M, Depth - 1);
    Expression(M, Depth - 1);
    if Next(3) = 0 then M.Emit(opMul) else M.Emit(opAdd);
  end;
end;

var
  M: TMachine;
  P, I: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  for P := 1 to Programs do
  begin
    M := TMachine.Create;
    try
      for I := 1 to 12 do begin Expression(M, 3); M.Emit(opStore, Next(SlotCount)); end;
      M.Emit(opLoad, SlotCount); M.Emit(opNumber, 1); M.Emit(opAdd); M.Emit(opStore, SlotCount);
      M.Emit(opLoad, SlotCount); M.Emit(opNumber, Iterations); M.Emit(opLess); M.Emit(opJumpIf, 0);
      M.Run;
      for I := 0 to SlotCount do Sum := (Sum * 31 + M.Slots[I].AsInteger) mod 1000000007;
    finally
      M.Free;
    end;
  end;
  WriteLn('checksum ', Sum);
end.
