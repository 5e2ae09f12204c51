// REQUIRES: perf
// RUN: clsc -gl %s -o %t
// RUN: perf record -q -N -e cpu-clock:u -o %t.data %t
// RUN: perf report -i %t.data --stdio --sort symbol | FileCheck %s
// CHECK: % [.] Profiled.Fibonacci{{( |$)}}
program Profiled;

function Fibonacci(N: LongInt): Int64;
begin
  if N < 2 then
    Fibonacci := N
  else
    Fibonacci := Fibonacci(N - 1) + Fibonacci(N - 2);
end;

begin
  WriteLn(Fibonacci(35 + ParamCount));
end.
