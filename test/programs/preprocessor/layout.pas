{ The directives that set sizes. }
program layout;
type
  {$packenum 1} TSmall = (A1, B1);
  {$Z2} TMiddle = (A2, B2);
  {$packenum default} TLarge = (A4, B4);
  {$push}{$packset 1}{$packrecords 2}
  TTight = set of 0..7;
  TTwo = record B: Byte; L: LongInt end;
  {$A1} TOne = record B: Byte; L: LongInt end;
  {$pop}
  TLoose = set of 0..7;
  TFour = record B: Byte; L: LongInt end;
begin
  WriteLn(SizeOf(TSmall), SizeOf(TMiddle), SizeOf(TLarge));
  WriteLn(SizeOf(TTight), SizeOf(TLoose));
  WriteLn(SizeOf(TOne), SizeOf(TTwo), SizeOf(TFour));
end.
