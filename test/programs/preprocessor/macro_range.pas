{ Both ends of this range lie at the macro's use. }
program macro_range;
{$mode objfpc}{$macro on}
{$define Early := 'aa'..'mm'}
var
  Name: string = 'dog';
begin
  case Name of
    Early: WriteLn('early');
  else
    WriteLn('late');
  end;
end.
