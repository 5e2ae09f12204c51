{ No code calls GetHashCode by name. }
program SlotByOffset;
{$mode objfpc}

type
  THash = function(Self: TObject): PtrInt;
  TOne = class function GetHashCode: PtrInt; override; end;

function TOne.GetHashCode: PtrInt; begin Result := Length(ClassName); end;

var
  One: TOne;
begin
  One := TOne.Create;
  WriteLn(THash(PVmt(One.ClassType)^.vGetHashCode)(One));
end.
