{ Declarations that old or Delphi code has, and few other programs. }
program RareDeclarations;
{$mode delphi}
type
  PFar = ^Byte; far;
  TList = class
  type
    TDirection = (Onward, Backward);
  end;
  TCell = object
    Size: LongInt;
    procedure Clear;
  end;
  TListHelper = class helper for TList
    function Name: string; virtual;
  end;
  TFlags = record
    Bits: Byte;
    class operator BitwiseOr(A, B: TFlags): TFlags;
    class operator LogicalAnd(A, B: TFlags): Boolean;
    class operator BitwiseAnd(A, B: TFlags): TFlags;
  end;
  TBits = bitpacked record
    Low: 0..7;
    case Boolean of
      True: (High: 0..7);
  end;

procedure TCell.Clear;
var
  Bytes: array[0..3] of Byte absolute Size;
  Index: LongInt = 0;
begin
  Bytes[Index] := 0;
end;

function TListHelper.Name: string;
begin
  Result := 'helped';
end;

class operator TFlags.BitwiseOr(A, B: TFlags): TFlags;
begin
  Result.Bits := A.Bits or B.Bits;
end;

class operator TFlags.LogicalAnd(A, B: TFlags): Boolean;
begin
  Result := A.Bits and B.Bits <> 0;
end;

class operator TFlags.BitwiseAnd(A, B: TFlags): TFlags;
begin
  Result := A;
end;

var
  List: TList;
  Cell: TCell;
  A, B: TFlags;
begin
  List := TList.Create;
  Cell.Size := $1234;
  Cell.Clear;
  WriteLn(Cell.Size, ' ', List.Name, ' ', Backward, ' ', TList.TDirection.Onward);
  A.Bits := 1;
  B.Bits := 6;
  WriteLn((A or B).Bits, ' ', A and B);
  WriteLn(SizeOf(TBits), ' ', SizeOf(TListHelper) = SizeOf(PFar));
  List.Free;
end.
