{ Numbers to and from text, and the elementary functions. }
program Numbers;

{$mode objfpc}{$H+}

uses
  SysUtils, Math, Workloads;

function Integers: Int64;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 2000000 do
    Inc(Result, StrToInt(IntToStr(I * 37)));
end;

function Formats: Int64;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 200000 do
    Inc(Result, Length(Format('%s has %5d of %x', ['item', I, I])));
end;

function StrFloat: Int64;
var
  I: Integer;
  X: Double;
  S: string;
begin
  Result := 0;
  for I := 1 to 400000 do
  begin
    X := I / 7;
    Str(X:0:3, S);
    Inc(Result, Ord(S[Length(S)]));
  end;
end;

function ValFloat: Int64;
const
  Samples: array[0..3] of string = ('3.14159', '-12.5', '6.02e3', '1234567.891');
var
  I, Code: Integer;
  X: Double;
begin
  Result := 0;
  for I := 1 to 1000000 do
  begin
    Val(Samples[I and 3], X, Code);
    Inc(Result, Trunc(X) + Code);
  end;
end;

function FloatText: Int64;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 60000 do
  begin
    Inc(Result, Trunc(StrToFloat(FloatToStr(I / 8))));
    Inc(Result, Length(Format('%.2f', [I / 3]) + FormatFloat('#,##0.00', I / 7)));
  end;
end;

function SinCos: Int64;
var
  I: Integer;
  X, Sum: Double;
begin
  Sum := 0;
  for I := 1 to 1000000 do
  begin
    X := I * 0.001;
    Sum := Sum + Sin(X) * Cos(X * 0.5);
  end;
  Result := Round(Sum * 1000);
end;

function Exponential: Int64;
var
  I: Integer;
  X, Sum: Double;
begin
  Sum := 0;
  for I := 1 to 2000000 do
  begin
    X := I * 0.00001;
    Sum := Sum + 1 / (1 + Exp(-X));
  end;
  Result := Round(Sum);
end;

function Logarithm: Int64;
var
  I: Integer;
  X, Sum: Double;
begin
  Sum := 0;
  for I := 1 to 3000000 do
  begin
    X := I * 0.37;
    Sum := Sum + Ln(X);
  end;
  Result := Round(Sum);
end;

function Angles: Int64;
var
  I: Integer;
  X, Sum: Double;
begin
  Sum := 0;
  for I := 1 to 700000 do
  begin
    X := I * 0.00001;
    Sum := Sum + ArcTan(X) + ArcTan2(X, 3 - X);
  end;
  Result := Round(Sum);
end;

function Powers: Int64;
var
  I: Integer;
  X, Sum: Double;
begin
  Sum := 0;
  for I := 1 to 1000000 do
  begin
    X := I * 0.001;
    Sum := Sum + Power(X, 0.75) + Sqrt(X) + IntPower(X, 2) * 1e-6;
  end;
  Result := Round(Sum);
end;

function Rounding: Int64;
var
  I: Integer;
  X: Double;
begin
  Result := 0;
  X := 0;
  for I := 1 to 10000000 do
  begin
    X := X + 0.375;
    Inc(Result, Round(X) + Trunc(X * 0.5) + Floor(X) + Ord(Frac(X) > 0.5));
  end;
end;

function Randoms: Int64;
var
  I: Integer;
begin
  Result := 0;
  RandSeed := 7;
  for I := 1 to 10000000 do
    Inc(Result, Random(100) + Ord(Random < 0.5));
end;

begin
  Offer('inttostr', @Integers);
  Offer('format', @Formats);
  Offer('str-float', @StrFloat);
  Offer('val-float', @ValFloat);
  Offer('floattostr', @FloatText);
  Offer('sin-cos', @SinCos);
  Offer('exp', @Exponential);
  Offer('ln', @Logarithm);
  Offer('arctan', @Angles);
  Offer('power', @Powers);
  Offer('round', @Rounding);
  Offer('random', @Randoms);
end.
