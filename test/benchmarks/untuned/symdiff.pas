{ Exercises building and rewriting object trees: formulas are differentiated, simplified, evaluated and printed. }
program SymDiff;
{$mode objfpc}{$H+}

const
  Formulas = 4800;
  Modulus = 10007;

type
  TExpr = class
    function Clone: TExpr; virtual; abstract;
    function Derive(const Name: string): TExpr; virtual; abstract;
    function ValueAt(X, Y: Integer): Integer; virtual; abstract;
    function AsText: string; virtual; abstract;
  end;
  TConstant = class(TExpr)
    Value: Integer;
    constructor Create(AValue: Integer);
    function Clone: TExpr; override;
    function Derive(const Name: string): TExpr; override;
    function ValueAt(X, Y: Integer): Integer; override;
    function AsText: string; override;
  end;
  TSymbol = class(TExpr)
    Id: string;
    constructor Create(const AId: string);
    function Clone: TExpr; override;
    function Derive(const Name: string): TExpr; override;
    function ValueAt(X, Y: Integer): Integer; override;
    function AsText: string; override;
  end;
  TBinary = class(TExpr)
    Left, Right: TExpr;
    constructor Create(ALeft, ARight: TExpr);
    destructor Destroy; override;
    function Clone: TExpr; override;
  end;
  TBinaryClass = class of TBinary;
  TSum = class(TBinary)
    function Derive(const Name: string): TExpr; override;
    function ValueAt(X, Y: Integer): Integer; override;
    function AsText: string; override;
  end;
  TProduct = class(TBinary)
    function Derive(const Name: string): TExpr; override;
    function ValueAt(X, Y: Integer): Integer; override;
    function AsText: string; override;
  end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

function IsConstant(E: TExpr; Value: Integer): Boolean;
begin
  Result := (E is TConstant) and (TConstant(E).Value = Value);
end;

{ Plus and Times own their operands. }
function Plus(A, B: TExpr): TExpr;
begin
  if IsConstant(A, 0) then begin A.Free; Exit(B); end;
  if IsConstant(B, 0) then begin B.Free; Exit(A); end;
  if not ((A is TConstant) and (B is TConstant)) then Exit(TSum.Create(A, B));
  TConstant(A).Value := (TConstant(A).Value + TConstant(B).Value) mod Modulus;
  B.Free;
  Result := A;
end;

function Times(A, B: TExpr): TExpr;
begin
  if IsConstant(A, 0) or IsConstant(B, 1) then begin B.Free; Exit(A); end;
  if IsConstant(B, 0) or IsConstant(A, 1) then begin A.Free; Exit(B); end;
  Result := TProduct.Create(A, B);
end;

constructor TConstant.Create(AValue: Integer); begin Value := AValue; end;
function TConstant.Clone: TExpr; begin Result := TConstant.Create(Value); end;
function TConstant.Derive(const Name: string): TExpr; begin Result := TConstant.Create(0); end;
function TConstant.ValueAt(X, Y: Integer): Integer; begin Result := Value; end;
function TConstant.AsText: string; begin Str(Value, Result); end;

constructor TSymbol.Create(const AId: string); begin Id := AId; end;
function TSymbol.Clone: TExpr; begin Result := TSymbol.Create(Id); end;
function TSymbol.Derive(const Name: string): TExpr; begin Result := TConstant.Create(Ord(Id = Name)); end;
function TSymbol.ValueAt(X, Y: Integer): Integer; begin if Id = 'x' then Result := X else Result := Y; end;
function TSymbol.AsText: string; begin Result := Id; end;

constructor TBinary.Create(ALeft, ARight: TExpr); begin Left := ALeft; Right := ARight; end;
destructor TBinary.Destroy; begin Left.Free; Right.Free; inherited; end;
function TBinary.Clone: TExpr; begin Result := TBinaryClass(ClassType).Create(Left.Clone, Right.Clone); end;

function TSum.Derive(const Name: string): TExpr; begin Result := Plus(Left.Derive(Name), Right.Derive(Name)); end;
function TSum.ValueAt(X, Y: Integer): Integer; begin Result := (Left.ValueAt(X, Y) + Right.ValueAt(X, Y)) mod Modulus; end;
function TSum.AsText: string; begin Result := '(' + Left.AsText + ' + ' + Right.AsText + ')'; end;

function TProduct.Derive(const Name: string): TExpr;
begin
  Result := Plus(Times(Left.Derive(Name), Right.Clone), Times(Left.Clone, Right.Derive(Name)));
end;

function TProduct.ValueAt(X, Y: Integer): Integer; begin Result := Left.ValueAt(X, Y) * Right.ValueAt(X, Y) mod Modulus; end;
function TProduct.AsText: string; begin Result := Left.AsText + '*' + Right.AsText; end;

function Formula(Depth: Integer): TExpr;
var
  A, B: TExpr;
begin
  if (Depth = 0) or (Next(8) = 0) then
    case Next(4) of
      0: Exit(TConstant.Create(1 + Next(20)));
      1: Exit(TSymbol.Create('y'));
    else
      Exit(TSymbol.Create('x'));
    end;
  A := Formula(Depth - 1);
  B := Formula(Depth - 1);
  if Next(2) = 0 then Result := Plus(A, B) else Result := Times(A, B);
end;

var
  E, Derived: TExpr;
  F, Order: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  for F := 1 to Formulas do
  begin
    E := Formula(5);
    try
      for Order := 1 to 3 do
      begin
        if Odd(Order) then Derived := E.Derive('x') else Derived := E.Derive('y');
        E.Free;
        E := Derived;
        Sum := (Sum * 31 + E.ValueAt(F mod 100, Order)) mod 1000000007;
      end;
      Inc(Sum, Length(E.AsText));
    finally
      E.Free;
    end;
  end;
  WriteLn('checksum ', Sum);
end.
