{ What the codealign directive asks for, and what fpc aligns without it. }
type
  {$push} {$codealign recordmin=16}
  TWide = record
    First, Second: Byte;
  end;
  TPacked = packed record
    First, Second: Byte;
  end;
  {$pop}
  TPlain = record
    First, Second: Byte;
  end;
  TOuter = record
    Tag: Byte;
    Wide: TWide;
  end;

const
  Odd: Byte = 1;
  Short: string[4] = 'text';
  Pointed: PChar = 'more';

{$codealign varmin=16, localmin=16}
var
  One, Two: Byte;

procedure Local;
var
  Three, Four: Byte;
begin
  WriteLn((PtrUInt(@Three) or PtrUInt(@Four)) mod 8);
end;

begin
  WriteLn(SizeOf(TWide), ' ', SizeOf(TPacked), ' ', SizeOf(TPlain), ' ', SizeOf(TOuter));
  WriteLn(Odd, ' ', (PtrUInt(@Short) or PtrUInt(Pointed)) mod SizeOf(Pointer));
  WriteLn((PtrUInt(@One) or PtrUInt(@Two)) mod 16);
  Local;
end.
