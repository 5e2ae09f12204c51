// A buffer that is written late, and fails, is an error of its own file only.
// RUN: clsc --run %s | FileCheck %s
program FailedWrites;

{$I-}
var
  Full, Other: Text;
  Status: Word;
begin
  Assign(Full, '/dev/full');
  Rewrite(Full);
  Write(Full, 'a':1000);
  Assign(Other, '/dev/null');
  Reset(Other);
  Status := IOResult;
  // CHECK: other 0
  WriteLn('other ', Status);
  TextRec(Full).BufPos := 0;
  Close(Full);
  Status := IOResult;
  // CHECK-NEXT: full 101
  WriteLn('full ', Status);
end.
