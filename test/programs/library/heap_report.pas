{ HeapTrc's report can be sent elsewhere. }
program HeapReport;

uses HeapTrc;

begin
  SetHeapTraceOutput(Output);
  GlobalSkipIfNoLeaks := True;
  FreeMem(GetMem(8));
  DumpHeap;
  WriteLn('no leaks');
end.
