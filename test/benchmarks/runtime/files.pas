{ Text, typed and untyped files in the current folder, and standard output. }
program Files;

{$mode objfpc}{$H+}

uses
  Workloads;

const
  Name = 'scratch';

procedure WriteTable(var F: Text; Rows: Integer);
var
  I: Integer;
begin
  for I := 1 to Rows do
    WriteLn(F, I, ' ', Next(1000000):8, ' and a few words');
end;

procedure MakeTable(Rows: Integer);
var
  F: Text;
begin
  Assign(F, Name);
  Rewrite(F);
  WriteTable(F, Rows);
  Close(F);
end;

function StandardOutput: Int64;
begin
  WriteTable(Output, 500000);
  Result := Seed;
end;

function WriteText: Int64;
begin
  MakeTable(500000);
  Result := Seed;
end;

function ReadLines: Int64;
var
  F: Text;
  Pass: Integer;
  Line: string;
begin
  MakeTable(20000);
  Result := 0;
  for Pass := 1 to 40 do
  begin
    Assign(F, Name);
    Reset(F);
    while not Eof(F) do
    begin
      ReadLn(F, Line);
      Inc(Result, Length(Line));
    end;
    Close(F);
  end;
end;

function ReadNumbers: Int64;
var
  Pass, A, B: Integer;
begin
  MakeTable(20000);
  Result := 0;
  for Pass := 1 to 30 do
  begin
    Assign(Input, Name);
    Reset(Input);
    while not Eof do
    begin
      ReadLn(A, B);
      Inc(Result, A + B);
    end;
    Close(Input);
  end;
end;

function ReadChars: Int64;
var
  F: Text;
  Pass: Integer;
  C: Char;
begin
  MakeTable(20000);
  Result := 0;
  for Pass := 1 to 15 do
  begin
    Assign(F, Name);
    Reset(F);
    while not Eof(F) do
    begin
      Read(F, C);
      Inc(Result, Ord(C));
    end;
    Close(F);
  end;
end;

function TypedFile: Int64;
var
  F: file of Integer;
  I: Integer;
begin
  Assign(F, Name);
  Rewrite(F);
  for I := 1 to 50000 do
    Write(F, I);
  Reset(F);
  Result := 0;
  while not Eof(F) do
  begin
    Read(F, I);
    Inc(Result, I);
  end;
  Close(F);
end;

function Blocks: Int64;
var
  F: file;
  Buffer: array[0..4095] of Byte;
  Pass, Count: Integer;
begin
  MakeTable(20000);
  Result := 0;
  Assign(F, Name);
  for Pass := 1 to 500 do
  begin
    Reset(F, 1);
    repeat
      BlockRead(F, Buffer, SizeOf(Buffer), Count);
      Inc(Result, IndexByte(Buffer, Count, 10));
    until Count = 0;
    Close(F);
  end;
end;

begin
  Offer('standard-output', @StandardOutput);
  Offer('write-text', @WriteText);
  Offer('read-lines', @ReadLines);
  Offer('read-numbers', @ReadNumbers);
  Offer('read-chars', @ReadChars);
  Offer('typed-file', @TypedFile);
  Offer('blockread', @Blocks);
end.
