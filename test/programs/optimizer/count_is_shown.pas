{ The results of _AddRef and _Release include the parameter. }
{$mode objfpc}{$H+}
type IFoo = interface end;
 TFoo = class(TInterfacedObject, IFoo) end;
function Refs(I: IInterface): Integer;
begin I._AddRef; Result := I._Release end;
procedure Run; var F, G: IFoo;
begin F := TFoo.Create; WriteLn(Refs(F)); G := F; WriteLn(Refs(G)) end;
begin Run end.
