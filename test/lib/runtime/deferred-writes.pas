// A text file gets its full buffers late, but before anything in the
// runtime could miss them. As under fpc, only an unflushed last one is lost.
// RUN: clsc --run %s -- %t.a %t.b | FileCheck %s
// RUN: wc -c < %t.a | FileCheck %s --check-prefix=UNCLOSED
program DeferredWrites;

function SizeOnDisk(const Name: string): Int64;
var
  F: file of Byte;
begin
  Assign(F, Name);
  Reset(F);
  SizeOnDisk := FileSize(F);
  Close(F);
end;

var
  A, B: Text;
begin
  Assign(A, ParamStr(1));
  Assign(B, ParamStr(2));
  Rewrite(A);
  Rewrite(B);
  Write(A, 'a':1000);
  Write(B, 'b':100000);
  // CHECK: 768 99840
  WriteLn(SizeOnDisk(ParamStr(1)), ' ', SizeOnDisk(ParamStr(2)));
  Close(B);
  Flush(A);
  // CHECK-NEXT: 1000 100000
  WriteLn(SizeOnDisk(ParamStr(1)), ' ', SizeOnDisk(ParamStr(2)));
  // UNCLOSED: 1512
  Write(A, 'a':600);
end.
