// RUN: clsc %s --emit=llvm | FileCheck %s
// RUN: clsc %s -O1 --emit=llvm | FileCheck %s --check-prefix=PLAIN
// RUN: clsc %s --run | FileCheck %s --check-prefix=OUTPUT
{$mode objfpc}

// CHECK-LABEL: define {{.*}}Mixed(
// CHECK-COUNT-4: call {{.*}}Mixed(
// CHECK-NOT: call {{.*}}Mixed(
// PLAIN-LABEL: define {{.*}}Mixed(
// PLAIN-COUNT-2: call {{.*}}Mixed(
// PLAIN-NOT: call {{.*}}Mixed(
// PLAIN: define
function Mixed(N: LongInt): LongInt;
begin
  if N < 2 then Exit(N);
  Result := Mixed(N - 1) * 3 - Mixed(N - 3);
end;

// Its frame would grow.
// CHECK-LABEL: define {{.*}}Buffered(
// CHECK: call {{.*}}Buffered(
// CHECK-NOT: call {{.*}}Buffered(
// CHECK: define
function Buffered(N: LongInt): LongInt;
var Digits: ShortString;
begin
  Str(N, Digits);
  if N < 2 then Exit(N);
  Result := Buffered(N - 1) * 3 - Length(Digits);
end;

begin
  // OUTPUT: 20006 9841
  WriteLn(Mixed(10 + ParamCount), ' ', Buffered(10 + ParamCount));
end.
