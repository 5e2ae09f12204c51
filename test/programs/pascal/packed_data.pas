{ Bitpacked arrays and records, `absolute`, typed constants and the packing switches. }
program packed_data;
{$mode objfpc}{$H+}
type
  TTiny = -4..3;
  TTinies = bitpacked array[1..9] of TTiny;
  TFields = bitpacked record Flag: Boolean; Wide: 0..5000; Signed: TTiny; Tail: Byte; end;
  TLoose = record A: Byte; B: LongInt; C: Word; end;
  {$packrecords 2}
  TSnug = record A: Byte; B: LongInt; C: Byte; end;
  {$packrecords default}{$packenum 1}{$packset 1}
  TColour = (Red, Green, Blue);
  TColours = set of TColour;
  THigh = set of 200..215;
  PLink = ^TLink;
  TLink = record Name: string[3]; Next: PLink; end;
const
  Preset: TFields = (Flag: True; Wide: 4321; Signed: 2; Tail: 77);
  Tail: TLink = (Name: 'end'; Next: nil);
  Head: TLink = (Name: 'top'; Next: @Tail);
  Grid: array[Boolean, 1..2] of Char = ('ab', ('c', 'd'));
  Primes: array of Integer = (2, 3, 5);
var
  Tinies: TTinies;
  Fields: TFields;
  Loose: TLoose;
  Halves: array[0..1] of Word absolute Loose.B;
  Upper: THigh;
  I: Integer;
begin
  for I := 1 to 9 do Tinies[I] := I mod 8 - 4;
  Tinies[3] := 3;
  Tinies[6] := Tinies[6] - 1;
  for I := 1 to 9 do Write(Tinies[I], ' ');
  WriteLn(SizeOf(Tinies));
  Fields := Preset;
  Fields.Wide := Fields.Wide + 600;
  WriteLn(Fields.Flag, ' ', Fields.Wide, ' ', Fields.Signed, ' ', Fields.Tail);
  Loose.B := $00020001;
  WriteLn(Halves[0], Halves[1], ' ', SizeOf(TLoose), ' ', SizeOf(TSnug), ' ', PtrUInt(@TSnug(nil^).C));
  Upper := [201, 214] + [208];
  for I in Upper do Write(I, ' ');
  WriteLn(SizeOf(TColour), SizeOf(TColours), SizeOf(THigh), ' ', 100 in Upper, ' ', [201] <= Upper);
  WriteLn(Head.Name, Head.Next^.Name, ' ', Grid[True, 1], Grid[False], ' ', Primes[High(Primes)]);
end.
