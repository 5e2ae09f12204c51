{ Programs written for Free Pascal name this unit to get threads. Here System
  always has them. }
unit CThreads;

interface

{ Goes back to System's own thread manager. }
procedure SetCThreadManager;

implementation

var
  NativeManager: TThreadManager;

procedure SetCThreadManager;
begin
  SetThreadManager(NativeManager);
end;

initialization
  GetThreadManager(NativeManager);
end.
