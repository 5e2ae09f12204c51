{ Rare forms that large libraries depend on. }
program LibraryIdioms;

{$mode objfpc}{$H+}

uses fgl, Variants;

type
  TFlag = (fOne = 1, fTwo = 1 shl 1, fBoth = fOne + fTwo);

  TBase = class
    procedure Draw(X: Integer; Opacity: Byte = 255); virtual;
    function Find(const Key: string): string; overload;
    function Find(const Key, Fallback: string): string; overload;
    property Setting[const Key: string]: string read Find;
  end;
  TChild = class(TBase)
    procedure Draw(X: Integer; Opacity: Byte); overload; override;
  end;

  TBytes = class(specialize TFPGList<Byte>)
    function Front: Byte;
  end;

procedure TBase.Draw(X: Integer; Opacity: Byte);
begin
end;

function TBase.Find(const Key: string): string;
begin
  Result := Key;
end;

function TBase.Find(const Key, Fallback: string): string;
begin
  Result := Fallback;
end;

procedure TChild.Draw(X: Integer; Opacity: Byte);
begin
  WriteLn('child ', Opacity);
end;

function TBytes.Front: Byte;
begin
  Result := PT(FList)^;
end;

procedure Take(X: Double); begin WriteLn('double') end;
procedure Take(X: LongInt); begin WriteLn('longint') end;
procedure Take(X: Int64); begin WriteLn('int64') end;

var
  Child: TChild;
  Bytes: TBytes;
  V: Variant;
begin
  WriteLn(Ord(fBoth), ' ', Word('BM'));
  Child := TChild.Create;
  Child.Draw(1);
  WriteLn(Child.Setting['key'], ' ', Child.Setting['key', 'fallback']);
  Child.Free;
  Bytes := TBytes.Create;
  Bytes.Add(7);
  WriteLn(Bytes.Front);
  Bytes.Free;
  V := 1;
  Take(V);
end.
