(* In a long main program, LLVM inlines the calls in loops and no others.

RUN: clsc --disable=inline-calls --emit=llvm %s | FileCheck %s

CHECK-NOT:       call {{.*}}.InLoop(
CHECK-COUNT-256: call {{.*}}.Once(
CHECK-NOT:       call {{.*}}.InLoop(
*)
{$macro on}
{$define Work := Sum := (Sum xor N) * 31 + Sum shr 7; Rest := Rest xor Sum * N;
  Sum := (Sum xor Rest) * 17 + Sum shr 3; Rest := (Rest + Sum shr 5) * Sum}
{$define Four := Once(Sum); Once(Sum + 1); Once(Sum + 2); Once(Sum + 3)}
{$define Sixteen := Four; Four; Four; Four}
{$define SixtyFour := Sixteen; Sixteen; Sixteen; Sixteen}
var
  Sum, Rest, I: LongInt;

procedure Once(N: LongInt);
begin
  Work;
end;

procedure InLoop(N: LongInt);
begin
  Work;
end;

begin
  Sum := ParamCount;
  SixtyFour; SixtyFour; SixtyFour; SixtyFour;
  for I := 1 to ParamCount do
  begin
    InLoop(I);
    InLoop(Sum);
  end;
  WriteLn(Sum, Rest);
end.
