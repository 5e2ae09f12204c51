{ HeapTrc makes a block that was never freed the exit status. }
program leak_report;

uses
  HeapTrc;

var
  Block: Pointer;
begin
  HaltOnNotReleased := True;
  Block := GetMem(10);
  ReAllocMem(Block, 2000);
  WriteLn(MemSize(Block) >= 2000);
end.
