{ The hooks around constructors and destructors, `Fail`, and constructors that call each other. }
program construction;
{$mode objfpc}{$H+}
type
  TPart = class
    Size: Integer;
    constructor Create(ASize: Integer);
    constructor Standard;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    procedure FreeInstance; override;
    class function Make: TPart;
  end;
  TGear = class(TPart);

constructor TPart.Create(ASize: Integer);
begin
  Size := ASize;
  if Size = 0 then Fail;
  if Size = 1 then raise TObject.Create;
end;
constructor TPart.Standard; begin Create(5); Write('standard '); end;
destructor TPart.Destroy; begin Write('destroy '); inherited; end;
procedure TPart.AfterConstruction;
begin Write('after '); if Size = 2 then raise TObject.Create; end;
procedure TPart.BeforeDestruction; begin Write('before '); end;
procedure TPart.FreeInstance; begin Write('free '); inherited; end;
class function TPart.Make: TPart; begin Result := Standard; end;

var
  Size: Integer;
  Part: TPart;
  Finish: procedure of object;
begin
  for Size := 0 to 3 do
    try
      Part := TPart.Create(Size);
      WriteLn(Part <> nil);
    except
      WriteLn('raised');
    end;
  Part.Create(4);
  Part.Destroy;
  WriteLn;
  Part := TGear.Make;
  Finish := @Part.Free;
  Write(Part.ClassName, ' ');
  Finish;
  WriteLn;
end.
