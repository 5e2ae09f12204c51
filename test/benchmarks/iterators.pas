{ Exercises for..in over enumerator classes, and chains of reference-counted iterator interfaces. }
program Iterators;
{$mode objfpc}{$H+}

const
  Rounds = 1050;
  BagCount = 200;

type
  IIterator = interface
    function MoveNext: Boolean;
    function GetCurrent: Integer;
    property Current: Integer read GetCurrent;
  end;
  TPredicate = function(Value: Integer): Boolean;

  TBag = class;
  TBagEnumerator = class
  private
    FBag: TBag;
    FIndex: Integer;
    function GetCurrent: Integer;
  public
    constructor Create(Bag: TBag);
    function MoveNext: Boolean;
    property Current: Integer read GetCurrent;
  end;
  TBag = class
  private
    FItems: array of Integer;
    FCount: Integer;
  public
    procedure Add(Value: Integer);
    function GetEnumerator: TBagEnumerator;
    property Count: Integer read FCount;
  end;

  TIterator = class(TInterfacedObject, IIterator)
  protected
    FCurrent: Integer;
  public
    function MoveNext: Boolean; virtual; abstract;
    function GetCurrent: Integer;
  end;
  TBagIterator = class(TIterator)
    Bag: TBag;
    Position: Integer;
    constructor Create(ABag: TBag);
    function MoveNext: Boolean; override;
  end;
  TFilter = class(TIterator)
    Source: IIterator;
    Test: TPredicate;
    constructor Create(const ASource: IIterator; ATest: TPredicate);
    function MoveNext: Boolean; override;
  end;
  TZip = class(TIterator)
    Left, Right: IIterator;
    constructor Create(ALeft, ARight: IIterator);
    function MoveNext: Boolean; override;
  end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

operator Enumerator(const Source: IIterator): IIterator; begin Result := Source; end;

constructor TBagEnumerator.Create(Bag: TBag); begin FBag := Bag; FIndex := -1; end;
function TBagEnumerator.GetCurrent: Integer; begin Result := FBag.FItems[FIndex]; end;
function TBagEnumerator.MoveNext: Boolean; begin Inc(FIndex); Result := FIndex < FBag.Count; end;
function TBag.GetEnumerator: TBagEnumerator; begin Result := TBagEnumerator.Create(Self); end;

procedure TBag.Add(Value: Integer);
begin
  if FCount = Length(FItems) then SetLength(FItems, 2 * FCount + 4);
  FItems[FCount] := Value;
  Inc(FCount);
end;

function TIterator.GetCurrent: Integer; begin Result := FCurrent; end;
constructor TBagIterator.Create(ABag: TBag); begin Bag := ABag; end;
constructor TFilter.Create(const ASource: IIterator; ATest: TPredicate); begin Source := ASource; Test := ATest; end;
constructor TZip.Create(ALeft, ARight: IIterator); begin Left := ALeft; Right := ARight; end;

function TBagIterator.MoveNext: Boolean;
begin
  Result := Position < Bag.Count;
  if Result then begin FCurrent := Bag.FItems[Position]; Inc(Position); end;
end;

function TFilter.MoveNext: Boolean;
begin
  while Source.MoveNext do
    if Test(Source.Current) then begin FCurrent := Source.Current; Exit(True); end;
  Result := False;
end;

function TZip.MoveNext: Boolean;
begin
  Result := Left.MoveNext and Right.MoveNext;
  if Result then FCurrent := Left.Current + Right.Current;
end;

function Each(Bag: TBag): IIterator; begin Result := TBagIterator.Create(Bag); end;
function Where(const Source: IIterator; Test: TPredicate): IIterator; begin Result := TFilter.Create(Source, Test); end;
function Zip(const Left, Right: IIterator): IIterator; begin Result := TZip.Create(Left, Right); end;
function IsLarge(Value: Integer): Boolean; begin Result := Value >= 20; end;
function NotRound(Value: Integer): Boolean; begin Result := Value mod 10 <> 0; end;

function Contains(Bag: TBag; Wanted: Integer): Boolean;
var
  V: Integer;
begin
  for V in Bag do
    if V = Wanted then Exit(True);
  Result := False;
end;

function Score(A, B: TBag): Integer;
var
  V: Integer;
begin
  Result := 0;
  for V in A do
    if Contains(B, V) then Inc(Result, V);
  for V in Where(Zip(Where(Each(A), @IsLarge), Each(B)), @NotRound) do Inc(Result, V);
end;

var
  Bags: array[0..BagCount - 1] of TBag;
  Bag: TBag;
  R, I: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  for I := 0 to High(Bags) do
  begin
    Bags[I] := TBag.Create;
    for R := 1 to 4 + Next(24) do Bags[I].Add(Next(100));
  end;
  try
    for R := 1 to Rounds do
      for Bag in Bags do Sum := (Sum * 31 + Score(Bag, Bags[Next(BagCount)])) mod 1000000007;
  finally
    for Bag in Bags do Bag.Free;
  end;
  WriteLn('checksum ', Sum);
end.
