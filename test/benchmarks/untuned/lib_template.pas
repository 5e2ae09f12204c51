{ Exercises Contnrs, StrUtils and streams: a template engine with sections and filters renders letters. }
program Template;
{$mode objfpc}{$H+}

uses
  SysUtils, Classes, Contnrs, StrUtils;

const
  Letters = 40000;
  Source = '<h1>{{shop|upper}}</h1><p>Dear {{name|html}},</p><table>{{#items}}<tr><td>{{title|html}}</td>' +
    '<td>{{count|pad}}</td>{{#notes}}<td>{{text}} for {{name|upper}}</td>{{/}}</tr>{{/}}</table><p>Yours, {{shop}}</p>';
  Names: array[0..3] of string = ('Ada Marsh', 'Brook & Sons', 'Carl Ortega', 'Dina <sales>');
  Titles: array[0..3] of string = ('Teapot', 'Salt & pepper', 'Linen cloth', 'Spoons <6>');

type
  TScope = class
  private
    FParent: TScope;
    FName: string;
    FValues: TStringList;
    FChildren: TObjectList;
    function GetValue(const Key: string): string;
    procedure SetValue(const Key, Value: string);
  public
    constructor Create(Parent: TScope; const Name: string);
    destructor Destroy; override;
    property Values[const Key: string]: string read GetValue write SetValue; default;
  end;
  TPart = class
    Text: string;
    constructor Create(const AText: string); virtual;
    procedure Render(Scope: TScope; Target: TStream); virtual;
  end;
  TField = class(TPart)
    Filter: string;
    constructor Create(const AText: string); override;
    procedure Render(Scope: TScope; Target: TStream); override;
  end;
  TSection = class(TPart)
    Parts: TObjectList;
    constructor Create(const AText: string); override;
    destructor Destroy; override;
    procedure Parse(const S: string; var Position: Integer);
    procedure RenderBody(Scope: TScope; Target: TStream);
    procedure Render(Scope: TScope; Target: TStream); override;
  end;

var Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

procedure Put(Target: TStream; const S: string); begin if S <> '' then Target.WriteBuffer(S[1], Length(S)); end;

constructor TScope.Create(Parent: TScope; const Name: string);
begin
  FParent := Parent;
  FName := Name;
  FValues := TStringList.Create;
  FChildren := TObjectList.Create;
  if Parent <> nil then Parent.FChildren.Add(Self);
end;

destructor TScope.Destroy; begin FChildren.Free; FValues.Free; inherited; end;
procedure TScope.SetValue(const Key, Value: string); begin FValues.Values[Key] := Value; end;

function TScope.GetValue(const Key: string): string;
begin
  Result := FValues.Values[Key];
  if (Result = '') and (FParent <> nil) then Result := FParent[Key];
end;

constructor TPart.Create(const AText: string); begin Text := AText; end;
procedure TPart.Render(Scope: TScope; Target: TStream); begin Put(Target, Text); end;
constructor TField.Create(const AText: string); begin inherited Create(ExtractWord(1, AText, ['|'])); Filter := ExtractWord(2, AText, ['|']); end;
constructor TSection.Create(const AText: string); begin inherited; Parts := TObjectList.Create; end;
destructor TSection.Destroy; begin Parts.Free; inherited; end;

procedure TField.Render(Scope: TScope; Target: TStream);
var S: string;
begin
  S := Scope[Text];
  case Filter of
    'upper': S := UpperCase(S);
    'pad': S := PadLeft(S, 5);
    'html': S := ReplaceStr(ReplaceStr(ReplaceStr(S, '&', '&amp;'), '<', '&lt;'), '>', '&gt;');
  end;
  Put(Target, S);
end;

procedure TSection.Parse(const S: string; var Position: Integer);
var
  Open, Close: Integer;
  Tag: string;
begin
  repeat
    Open := PosEx('{{', S, Position);
    if Open = 0 then begin Parts.Add(TPart.Create(Copy(S, Position, Length(S)))); Exit; end;
    Parts.Add(TPart.Create(Copy(S, Position, Open - Position)));
    Close := PosEx('}}', S, Open);
    Tag := Copy(S, Open + 2, Close - Open - 2);
    Position := Close + 2;
    if Tag[1] = '#' then
    begin
      Parts.Add(TSection.Create(Copy(Tag, 2, Length(Tag))));
      (Parts.Last as TSection).Parse(S, Position);
    end
    else if Tag <> '/' then Parts.Add(TField.Create(Tag));
  until Tag = '/';
end;

procedure TSection.RenderBody(Scope: TScope; Target: TStream);
var I: Integer;
begin
  for I := 0 to Parts.Count - 1 do TPart(Parts[I]).Render(Scope, Target);
end;

procedure TSection.Render(Scope: TScope; Target: TStream);
var I: Integer;
begin
  for I := 0 to Scope.FChildren.Count - 1 do
    if TScope(Scope.FChildren[I]).FName = Text then RenderBody(TScope(Scope.FChildren[I]), Target);
end;

var
  Page: TSection;
  Data, Item: TScope;
  Target: TMemoryStream;
  L, I, Position: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  Position := 1;
  Page := TSection.Create('');
  Target := TMemoryStream.Create;
  try
    Page.Parse(Source, Position);
    for L := 1 to Letters do
    begin
      Data := TScope.Create(nil, '');
      try
        Data['shop'] := 'Corner Shop';
        Data['name'] := Names[Next(4)];
        for I := 0 to Next(8) do
        begin
          Item := TScope.Create(Data, 'items');
          Item['title'] := Titles[Next(4)];
          Item['count'] := IntToStr(1 + Next(200));
          if Next(3) = 0 then TScope.Create(Item, 'notes')['text'] := 'gift wrapped';
        end;
        Target.Clear;
        Page.RenderBody(Data, Target);
        for I := 0 to Target.Size - 1 do Inc(Sum, PByte(Target.Memory)[I] xor (I and 255));
      finally
        Data.Free;
      end;
    end;
  finally
    Target.Free;
    Page.Free;
  end;
  WriteLn('checksum ', Sum);
end.
