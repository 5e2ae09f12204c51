{ Calls whose overloads lie close together. }
program OverloadChoices;

{$mode objfpc}{$H+}{$modeswitch nestedprocvars}

type
  TPlain = procedure;
  TNested = procedure is nested;
  TBig = record
    Value: Double;
  end;
  TBase = class
    procedure Add(A: Integer); virtual; overload;
  end;
  TChild = class(TBase)
    procedure Add(A, B: Integer);
  end;
  TBaseClass = class of TBase;
  TMaker = procedure(var Made: TBase);

procedure TBase.Add(A: Integer);
begin
  WriteLn('add ', A);
end;

procedure TChild.Add(A, B: Integer);
begin
  Add(A + B);
end;

operator :=(X: Double): TBig;
begin
  Result.Value := X;
end;

function Sqrt(const X: TBig; Digits: Integer = 9): TBig; overload;
begin
  Write('big ');
  Result := X;
end;

function Abs(X: Double): Double; overload;
begin
  Result := 99;
end;

procedure Run(P: TPlain); begin WriteLn('plain') end;
procedure Run(P: TNested); begin WriteLn('nested') end;
procedure Take(S: PChar); begin WriteLn('pchar') end;
procedure Take(const S: string); begin WriteLn('string') end;
procedure Make(var Made: TBase); begin Made := TChild.Create end;
procedure Idle; begin end;

procedure Count(Start: Integer = 0; Items: array of Byte);
begin
  WriteLn(Start + Length(Items));
end;

var
  Child: TChild;
  Maker: TMaker = @Make;
  Kind: TBaseClass = TBase;
  X: Double = 16;
  I: Integer = -3;
begin
  Run(@Idle);
  Take('a');
  Take('ab');
  WriteLn(Sqrt(X):0:1, ' ', Abs(I), ' ', Abs(X):0:0);
  Count(1, [2, 3]);
  Maker(Child);
  Child.Add(1, 2);
  WriteLn(TMethod(@Kind.Add).Code = Pointer(@TBase.Add));
  Child.Free;
end.
