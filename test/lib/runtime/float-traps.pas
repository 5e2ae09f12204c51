// On x86_64 the first trap switches the checks on for good, so each case needs a
// process of its own.
// RUN: clsc %s -o %t
// RUN: %t plain | FileCheck %s --check-prefix=FAULTS
// RUN: %t folded | FileCheck %s --check-prefix=FAULTS
// RUN: %t chosen | FileCheck %s --check-prefix=FAULTS
// RUN: %t beside-nan | FileCheck %s --check-prefix=FAULTS
// RUN: %t narrowed | FileCheck %s --check-prefix=FAULTS
// RUN: %t after-signal | FileCheck %s --check-prefix=FAULTS
// RUN: %t thread | FileCheck %s --check-prefix=FAULTS
// RUN: %t guarded | FileCheck %s --check-prefix=GUARDED
// RUN: %t infinite | FileCheck %s --check-prefix=INFINITE
// RUN: clsc %s --emit=cls-opt --target=x86_64 | FileCheck %s --check-prefix=IR
// RUN: clsc %s --emit=cls-opt --target=x86_64 -lz | not grep clsc_no_float_trap

// FAULTS: fault, with 1.0 stored
// FAULTS-NEXT: again
// GUARDED: 0.0
// GUARDED-NEXT: no fault
// GUARDED-NEXT: again
// INFINITE: +Inf
// INFINITE-NEXT: no fault
// INFINITE-NEXT: again
// IR: call @clsc_no_float_trap
program FloatTraps;
{$mode objfpc}{$H+}
uses CThreads, Math, SysUtils;

var
  Zero, Huge, Stored: Double;

{ Recursion leaves it to LLVM to find the constant. }
function Halved(Times: Integer): Double;
begin
  if Times = 0 then Result := 0 else Result := Halved(0);
end;

function Shares(Total, Count: Double): Double;
var I: Integer;
begin
  Result := 0;
  for I := 1 to 100 * ParamCount do
    if Odd(I) and (Count <> 0) then Result := Result + Total / Count;
end;

procedure Compute(const Name: string);
var Divisor: Double; Small: Single;
begin
  Stored := 1;
  if Name = 'folded' then
    Stored := 1 / Halved(0) + Huge
  else if Name = 'chosen' then
  begin
    if ParamCount = 1 then Divisor := 0 else Divisor := 2;
    Stored := 1 / Divisor + Huge;
  end
  else if Name = 'beside-nan' then
  begin
    Divisor := NaN;
    Stored := Huge * Huge + Divisor;
  end
  else if Name = 'narrowed' then
  begin
    Small := Huge;
    Stored := Small;
  end
  else if Name = 'guarded' then
    WriteLn(Shares(Huge, Zero):0:1)
  else if Name = 'infinite' then
  begin
    PQWord(@Divisor)^ := QWord($7FF) shl (51 + ParamCount);
    WriteLn(Divisor * Huge + 1:0:1);
  end
  else
    Stored := Huge * Huge - Zero;
end;

function Attempt(Unused: Pointer): PtrInt;
begin
  try
    Compute(ParamStr(1));
    WriteLn('no fault');
  except
    on EMathError do WriteLn('fault, with ', Stored:0:1, ' stored');
  end;
  Flush(Output);
  Result := 0;
end;

begin
  Zero := ParamCount - 1;
  Huge := Zero + Double(1e300);
  if ParamStr(1) = 'after-signal' then
    try
      TProcedure(PtrUInt(ParamCount))();
    except
      on EAccessViolation do ;
    end;
  if ParamStr(1) = 'thread' then
    WaitForThreadTerminate(BeginThread(@Attempt), 0)
  else
    Attempt(nil);
  try
    Stored := Huge / Zero;
  except
    on EMathError do WriteLn('again');
  end;
end.
