{ In ISO Pascal a goto may leave nested routines, for the right activation. }
{$mode iso}
program iso_far_goto(output);
label 99;

procedure Walk(Depth: Integer; procedure Escape);
label 1;
  procedure Leave;
  begin goto 1 end;
begin
  if Depth = 0 then Escape
  else if Depth = 2 then Walk(Depth - 1, Leave)
  else Walk(Depth - 1, Escape);
  WriteLn('returned to', Depth:2);
1: WriteLn('leaving', Depth:2)
end;

procedure Stop;
begin goto 99 end;

begin
  Walk(3, Stop);
  Walk(1, Stop);
  WriteLn('not reached');
99: WriteLn('done', -7 mod 3:3)
end.
