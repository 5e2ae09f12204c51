{ A run-time error unwinds, then runs the exit procedures, last one first. }
program exit_order;
{$mode objfpc}

var
  Previous: CodePointer;

procedure Chained;
begin
  ExitProc := Previous;
  WriteLn('chained: ', ExitCode, ' ', ErrorCode, ' ', ErrorAddr <> nil);
  ErrorAddr := nil;
  Halt(3);
end;

procedure Added;
begin
  WriteLn('added: ', ExitCode);
end;

var
  Zero: Integer = 0;
begin
  AddExitProc(@Added);
  Previous := ExitProc;
  ExitProc := @Chained;
  try
    WriteLn(1 div Zero);
  except
    WriteLn('caught: ', ErrorCode);
  end;
  try
    WriteLn(1 / Zero:0:1);
  finally
    WriteLn('unwinding');
  end;
end.
