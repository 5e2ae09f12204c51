{ A field or an element that was never assigned has some value, and no more. }
program unassigned_fields;
{$mode objfpc}
type
  TOptions = record
    Verbose: Boolean;
    Level: Integer;
  end;

function Quiet: TOptions;
begin
  Result.Level := 4;
end;

procedure Run;
var
  Options: TOptions;
  Flags: array[0..999] of Boolean;
begin
  Options.Level := 3;
  if Options.Verbose then Flush(Output);
  WriteLn(Options.Level);
  if Quiet.Verbose then Flush(Output);
  WriteLn(Quiet.Level);
  Flags[0] := True;
  if Flags[500] then Flush(Output);
  WriteLn(Flags[ParamCount]);
end;

begin
  Run;
end.
