{ Each routine loses its string or interface if one count too many is erased. }
program CountsKept;
{$mode objfpc}{$H+}

type
  INamed = interface function Name: string; end;
  TNamed = class(TInterfacedObject, INamed)
    FName: string;
    constructor Create(AName: string);
    destructor Destroy; override;
    function Name: string;
  end;

var
  Text: string;
  Shared: INamed;

constructor TNamed.Create(AName: string); begin FName := AName; end;
destructor TNamed.Destroy; begin WriteLn('gone ', FName); end;
function TNamed.Name: string; begin Result := FName; end;

function Fresh(C: Char): string; begin Result := StringOfChar(C, 5 + ParamCount); end;

procedure Replaces(S: string);
begin
  Text := '';
  Text := Fresh('x');
  WriteLn(S);
end;

procedure PassesOn(const S: string); begin Replaces(S); end;

procedure Changes(S: string; var Same: string);
begin
  Same[1] := '!';
  WriteLn(S, ' ', Same);
end;

procedure ReadsLate;
var
  S: string;
  P: PChar;
begin
  S := Text;
  P := PChar(S);
  Text := Fresh('y');
  Text := Fresh('z');
  WriteLn(P);
end;

procedure Drops(Named: INamed);
begin
  Shared := nil;
  WriteLn('still ', Named.Name);
end;

procedure Shows(Named: INamed); begin WriteLn('shown ', Named.Name); end;
procedure Owns(Named: INamed); begin WriteLn('owned ', Named.Name); end;

procedure Ignores(Named: INamed); begin end;

function Pick(A, B: INamed): INamed;
var
  Chosen: INamed;
begin
  Chosen := B;
  Result := Chosen;
end;

procedure Share; begin Shared := TNamed.Create('shared'); end;

procedure Locals;
var
  S: string;
  A, B: INamed;
begin
  S := Fresh('c');
  Changes(S, S);
  A := TNamed.Create('a');
  B := TNamed.Create('b');
  Shows(A);
  Shows(Pick(A, B));
  A := nil;
  WriteLn('end');
end;

begin
  Text := Fresh('a');
  Replaces(Text);
  Text := Fresh('b');
  PassesOn(Text);
  ReadsLate;
  Share;
  Drops(Shared);
  Owns(TNamed.Create('lone'));
  Ignores(TNamed.Create('ignored'));
  Locals;
end.
