// RUN: not clsc --run %s -- one "two words" -O9 | FileCheck %s
// RUN: not clsc --run --target=i386 %s -- one "two words" -O9 | FileCheck %s
// RUN: not clsc --run --target=arm64 %s -- one "two words" -O9 | FileCheck %s
// RUN: not clsc --run --target=armv7-unknown-linux-gnueabihf %s \
// RUN:   -- one "two words" -O9 | FileCheck %s
// RUN: not clsc --run --cpu=native %s -- one "two words" -O9 | FileCheck %s
// RUN: not clsc --run --target=arm --cpu=cortex-a15 %s -- one "two words" -O9 \
// RUN:   | FileCheck %s
// CHECK: [one][two words][-O9]

// The status is the program's.
// RUN: clsc --run %s
// RUN: sh -c 'clsc --run %s -- a b c d e; test $? = 5'

var
  I: Integer;
begin
  for I := 1 to ParamCount do
    Write('[', ParamStr(I), ']');
  Halt(ParamCount);
end.
