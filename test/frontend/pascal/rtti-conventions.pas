{ A procedure type's calling convention, and the table of a class's managed fields. }
// RUN: clsc -O0 --run %s | FileCheck %s --match-full-lines
// CHECK: ccStdCall ccCdecl ccSafeCall
// CHECK-NEXT: 102
{$mode delphi}
uses TypInfo;
type
  TStdCall = procedure; stdcall;
  TCdecl = procedure; cdecl;
  TSafeCall = procedure; safecall;
  TBase = class
    Count: Byte;
    Name: string;
  end;
  TPlain = class(TBase)
    Size: Word;
  end;
  TFull = class(TPlain)
    Items: TArray<Byte>;
    Link: IInterface;
  end;

function ManagedFields(Kind: TClass): LongInt;
begin
  Result := 0;
  if PVmt(Kind).vInitTable <> nil then
    Result := PRecInitData(GetTypeData(PVmt(Kind).vInitTable)).ManagedFieldCount;
end;

begin
  WriteLn(GetTypeData(TypeInfo(TStdCall)).ProcSig.CC, ' ',
    GetTypeData(TypeInfo(TCdecl)).ProcSig.CC, ' ',
    GetTypeData(TypeInfo(TSafeCall)).ProcSig.CC);
  WriteLn(ManagedFields(TBase), ManagedFields(TPlain), ManagedFields(TFull));
end.
