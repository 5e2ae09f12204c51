{ Exercises balanced trees with a virtual comparison: two AVL indexes follow a changing staff register. }
program AvlIndex;
{$mode objfpc}{$H+}

const
  StaffCount = 5000;
  Changes = 360000;
  Syllables: array[0..7] of string = ('an', 'ber', 'cor', 'del', 'fi', 'mar', 'son', 'wick');

type
  TEmployee = class
    Id, Salary: Integer;
    Name: string;
  end;
  TNode = class
    Item: TObject;
    Left, Right: TNode;
    Height: Integer;
    constructor Create(AItem: TObject);
    destructor Destroy; override;
  end;
  TIndex = class
  private
    FRoot: TNode;
    procedure InsertAt(var Node: TNode; Item: TObject);
    procedure RemoveAt(var Node: TNode; Item: TObject);
  protected
    function Compare(A, B: TObject): Integer; virtual; abstract;
  public
    destructor Destroy; override;
    procedure Add(Item: TObject);
    procedure Remove(Item: TObject);
    function Successor(Item: TObject): TObject;
  end;
  TByName = class(TIndex) function Compare(A, B: TObject): Integer; override; end;
  TBySalary = class(TIndex) function Compare(A, B: TObject): Integer; override; end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

constructor TNode.Create(AItem: TObject); begin Item := AItem; Height := 1; end;
destructor TNode.Destroy; begin Left.Free; Right.Free; inherited; end;
function HeightOf(N: TNode): Integer; begin if N = nil then Result := 0 else Result := N.Height; end;
function Tilt(N: TNode): Integer; begin Result := HeightOf(N.Left) - HeightOf(N.Right); end;
procedure Measure(N: TNode); begin if Tilt(N) > 0 then N.Height := N.Left.Height + 1 else N.Height := HeightOf(N.Right) + 1; end;

procedure RotateLeft(var N: TNode);
var Top: TNode;
begin
  Top := N.Right; N.Right := Top.Left; Top.Left := N;
  Measure(N); Measure(Top);
  N := Top;
end;

procedure RotateRight(var N: TNode);
var Top: TNode;
begin
  Top := N.Left; N.Left := Top.Right; Top.Right := N;
  Measure(N); Measure(Top);
  N := Top;
end;

procedure Rebalance(var N: TNode);
begin
  case Tilt(N) of
    2: begin if Tilt(N.Left) < 0 then RotateLeft(N.Left); RotateRight(N); end;
    -2: begin if Tilt(N.Right) > 0 then RotateRight(N.Right); RotateLeft(N); end;
  else
    Measure(N);
  end;
end;

destructor TIndex.Destroy; begin FRoot.Free; inherited; end;
procedure TIndex.Add(Item: TObject); begin InsertAt(FRoot, Item); end;
procedure TIndex.Remove(Item: TObject); begin RemoveAt(FRoot, Item); end;

procedure TIndex.InsertAt(var Node: TNode; Item: TObject);
begin
  if Node = nil then begin Node := TNode.Create(Item); Exit; end;
  if Compare(Item, Node.Item) < 0 then InsertAt(Node.Left, Item) else InsertAt(Node.Right, Item);
  Rebalance(Node);
end;

procedure TIndex.RemoveAt(var Node: TNode; Item: TObject);
var Order: Integer; N: TNode;
begin
  if Node = nil then Exit;
  Order := Compare(Item, Node.Item);
  if Order < 0 then RemoveAt(Node.Left, Item)
  else if Order > 0 then RemoveAt(Node.Right, Item)
  else if Node.Right = nil then
  begin
    N := Node; Node := N.Left; N.Left := nil;
    N.Free;
    Exit;
  end
  else
  begin
    N := Node.Right;
    while N.Left <> nil do N := N.Left;
    Node.Item := N.Item;
    RemoveAt(Node.Right, N.Item);
  end;
  Rebalance(Node);
end;

function TIndex.Successor(Item: TObject): TObject;
var N: TNode;
begin
  Result := nil;
  N := FRoot;
  while N <> nil do
    if Compare(Item, N.Item) < 0 then begin Result := N.Item; N := N.Left; end else N := N.Right;
end;

function TByName.Compare(A, B: TObject): Integer;
begin
  if TEmployee(A).Name = TEmployee(B).Name then Result := TEmployee(A).Id - TEmployee(B).Id
  else if TEmployee(A).Name < TEmployee(B).Name then Result := -1
  else Result := 1;
end;

function TBySalary.Compare(A, B: TObject): Integer;
begin
  Result := TEmployee(A).Salary - TEmployee(B).Salary;
  if Result = 0 then Result := TEmployee(A).Id - TEmployee(B).Id;
end;

function NewName: string; var I: Integer; begin Result := ''; for I := 1 to 4 do Result := Result + Syllables[Next(8)]; end;

var
  Staff: array[0..StaffCount - 1] of TEmployee;
  ByName, BySalary, Index: TIndex;
  E: TEmployee;
  I: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  ByName := TByName.Create;
  BySalary := TBySalary.Create;
  try
    for I := 0 to High(Staff) do
    begin
      E := TEmployee.Create;
      E.Id := I; E.Name := NewName; E.Salary := Next(90000);
      Staff[I] := E; ByName.Add(E); BySalary.Add(E);
    end;
    for I := 1 to Changes do
    begin
      E := Staff[Next(StaffCount)];
      if Next(3) = 0 then Index := ByName else Index := BySalary;
      Index.Remove(E);
      if Index = ByName then E.Name := NewName else E.Salary := Next(90000);
      Index.Add(E);
      E := Index.Successor(Staff[Next(StaffCount)]) as TEmployee;
      if E <> nil then Sum := (Sum * 31 + E.Id) mod 1000000007;
    end;
  finally
    BySalary.Free; ByName.Free;
    for E in Staff do E.Free;
  end;
  WriteLn('checksum ', Sum);
end.
