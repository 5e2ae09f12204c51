{ TypeInfo of each kind of type, as the TypInfo unit reads it. }
program kinds;
{$mode objfpc}{$H+}
uses TypInfo;
type
  TColour = (Red, Green, Blue);
  TCool = Green..Blue;
  TColours = set of TColour;
  TDigit = 0..9;
  TName = string[12];
  TGrid = array[1..2, TColour] of Word;
  TNames = array of string;
  TEntry = record Count: LongInt; Name: string end;
  PEntry = ^TEntry;
  TEvent = function(Sender: TObject; var Done: Boolean): LongInt of object;
  TCallback = procedure(const Text: string; Items: array of Byte);
  IThing = interface ['{01020304-0506-0708-090A-0B0C0D0E0F10}'] end;

function Data(Info: PTypeInfo): PTypeData;
begin
  Write(Info^.Name, ' ', Info^.Kind, ' ');
  Result := GetTypeData(Info);
end;

begin
  with Data(TypeInfo(TDigit))^ do WriteLn(OrdType, MinValue, MaxValue);
  with Data(TypeInfo(Int64))^ do WriteLn(OrdType, MinInt64Value);
  with Data(TypeInfo(Boolean))^ do WriteLn(OrdType, MaxValue);
  with Data(TypeInfo(TCool))^ do WriteLn(MinValue, BaseType^.Name, NameList);
  WriteLn(GetEnumName(TypeInfo(TColour), 2), GetEnumValue(TypeInfo(TColour), 'green'));
  with Data(TypeInfo(TColours))^ do WriteLn(SetSize, CompType^.Name);
  with Data(TypeInfo(Currency))^ do WriteLn(FloatType);
  with Data(TypeInfo(TName))^ do WriteLn(MaxLength);
  with Data(TypeInfo(UTF8String))^ do WriteLn(CodePage);
  with Data(TypeInfo(TGrid))^.ArrayData do WriteLn(Size, ' ', ElCount, ElType^.Name, DimCount, Dims[1]^.Name);
  with Data(TypeInfo(TNames))^ do WriteLn(ElType2^.Name, VarType, DynUnitName);
  with Data(TypeInfo(TEntry))^ do WriteLn(RecSize = SizeOf(TEntry), TotalFieldCount, RecInitData^.ManagedFieldCount);
  with Data(TypeInfo(PEntry))^ do WriteLn(RefType = TypeInfo(TEntry));
  with Data(TypeInfo(TEvent))^ do WriteLn(MethodKind, ParamCount);
  with Data(TypeInfo(TCallback))^.ProcSig do WriteLn(ParamCount, GetParam(0)^.Name, GetParam(1)^.ParamType^.Name);
  with Data(TypeInfo(IThing))^ do WriteLn(IntfParent^.Name, GUID.D1, IntfUnit);
  with Data(TypeInfo(TClass))^ do WriteLn(InstanceType^.Name);
end.
