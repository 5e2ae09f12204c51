{ What Delphi's mode lets pass. }
program DelphiLeniency;

{$define unicode}
{$mode delphi}

uses SysUtils;

type
  TEmptySections = class
    const
    strict protected
    type
    public
  end;

const
  AllBits: UInt64 = $FFFFFFFFFFFFFFFF;
  TopBit: LongInt = 1 shl 31;

procedure Pick(const Bytes: TBytes); overload; begin WriteLn('bytes') end;
procedure Pick(const Item: IUnknown); overload; begin WriteLn('interface') end;
procedure Pick(Item: TObject); overload; begin WriteLn('object') end;
procedure Pick(Address: Pointer); overload; begin WriteLn('pointer') end;

{$push}{$R+}
function Second(Items: array of Byte): Byte; cdecl;
begin
  Result := Items[1];
end;
{$pop}

var
  Small: Byte;
  Table: array[1..1000] of Byte;
  Numbers: file of LongInt;
  Name: string;
begin
  Small := 300;
  WriteLn(AllBits, ' ', TopBit, ' ', Small);
  Pick(nil);
  WriteLn(High(Table).ToHexString, ' ', Second([4, 5]));
  {$ifdef unicode} WriteLn('still defined'); {$endif}
  {$if defined(CPUX64) <> defined(CPUX86_64)} WriteLn('these go together'); {$endif}
  {$ifdef fpc_use_libc} WriteLn('only for the library'); {$endif}
  WriteLn((vmtToString - vmtDestroy) div SizeOf(Pointer), ' ',
    (vmtAutoTable - vmtDynamicTable) div SizeOf(Pointer));

  Name := GetTempFileName('.', 'items' + IntToStr(GetProcessID));
  AssignFile(Numbers, Name);
  Rewrite(Numbers, 1);
  Write(Numbers, TopBit, TopBit);
  WriteLn(FileSize(Numbers));
  CloseFile(Numbers);
  Erase(Numbers);
end.
