{ What mode iso adds to System: files with buffer variables. }
unit ISO7185;

{$mode objfpc}{$I-}

interface

const
  MaxInt = MaxLongInt;

type
  Integer = LongInt;

{ A file that has no name gets a temporary one. }
procedure Reset(var F: Text); overload; iocheck;
procedure Rewrite(var F: Text); overload; iocheck;
procedure Reset(var F: Text; const Name: ShortString); overload; iocheck;
procedure Rewrite(var F: Text; const Name: ShortString); overload; iocheck;

procedure Get;
procedure Get(var F: Text); iocheck;
procedure Get(var F: TypedFile); iocheck;
procedure Put;
procedure Put(var F: Text); iocheck;
procedure Put(var F: TypedFile); iocheck;
procedure Page;
procedure Page(var F: Text); iocheck;

{ A file that is being written is at its end. }
function Eof: Boolean;
function Eof(var F: Text): Boolean; iocheck;
function Eof(var F: TypedFile): Boolean; iocheck; external name 'clsc_file_eof';

{ Halves round away from zero. }
function Round(X: ValReal): Int64;

implementation

procedure NameIfNeeded(var F: Text);
begin
  if TextRec(F).Mode = 0 then
    Assign(F, clsc_temporary_name);
end;

procedure Reset(var F: Text);
begin
  NameIfNeeded(F);
  System.Reset(F);
end;

procedure Rewrite(var F: Text);
begin
  NameIfNeeded(F);
  System.Rewrite(F);
end;

procedure Reset(var F: Text; const Name: ShortString);
begin
  if TextRec(F).Mode = 0 then
    Assign(F, Name);
  System.Reset(F);
end;

procedure Rewrite(var F: Text; const Name: ShortString);
begin
  if TextRec(F).Mode = 0 then
    Assign(F, Name);
  System.Rewrite(F);
end;

procedure Get;
begin
  Get(Input);
end;

procedure Get(var F: Text);
begin
  clsc_iso_read_char(F);
end;

procedure Get(var F: TypedFile);
begin
  Seek(F, FilePos(F) + 1);
end;

procedure Put;
begin
  Put(Output);
end;

procedure Put(var F: Text);
begin
  Write(F, clsc_text_window(F)^);
end;

procedure Put(var F: TypedFile);
begin
  clsc_typed_write(F, (Pointer(@F) + SizeOf(FileRec))^, FileRec(F).RecSize);
end;

procedure Page;
begin
  Page(Output);
end;

procedure Page(var F: Text);
begin
  Write(F, #12);
end;

function Eof: Boolean;
begin
  Result := Eof(Input);
end;

function Eof(var F: Text): Boolean;
begin
  Result := (TextRec(F).Mode = fmOutput) or System.Eof(F);
end;

function Round(X: ValReal): Int64;
begin
  Result := Trunc(X) + Trunc(2 * Frac(X));
end;

end.
