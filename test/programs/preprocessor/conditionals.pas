{ Conditions see symbols, macros and the declarations before them. }
program conditionals;
{$mode objfpc}{$macro on}
{$define Plain}
{$define Level := 3}
{$define Greet := WriteLn('hello ', Level)}
{$define Trace := //}
type

  TColour = (Red, Green, Blue);
const
  Limit = 10;
  Warm = [Red];
begin
  Greet;
  WriteLn({$I %LINE%});
  {$ifdef PLAIN} WriteLn('defined'); {$else} it's { never {$endif} } read
  {$endif}
  {$undef Plain}
  {$ifndef Plain} WriteLn('undefined'); {$endif}
  {$if Level = 1} WriteLn(1); {$elseif Level = 3} WriteLn(3); {$else} WriteLn(0); {$ifend}
  {$if defined(Missing) and (Missing > 1)} WriteLn('wrong'); {$endif}
  {$if declared(Limit) and not declared(Later) and (Limit * 2 - 1 = 19)} WriteLn('constant'); {$endif}
  {$if (sizeof(LongInt) = 4) and (high(Byte) = $FF)} WriteLn('queries'); {$endif}
  {$if (Red in Warm) and not (Blue in Warm) and (2 in [1, 2])} WriteLn('sets'); {$endif}
  {$if FPC_FULLVERSION >= 30200} WriteLn({$I %FPCVERSION%}, ' ', {$I %FILE%}); {$endif}
  {$if False} {$if 1 +} {$error unseen} {$endif} '{$endif}' // {$endif}
  {$endif}
  {$push}{$R+,Q+}
  (*$ifopt R+*) WriteLn('range on'); (*$endif*)
  {$pop}
  Trace('a macro may turn the rest of its line into a comment');
  {$ifopt Q-} WriteLn('overflow off'); {$endif}
end.
