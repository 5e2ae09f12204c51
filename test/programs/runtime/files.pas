{ Text, typed and untyped files, their errors, and a driver of one's own. }
program files;
{$mode objfpc}{$H+}

var
  Name: string;

procedure TextFiles;
var
  F: Text;
  Line: string;
  Start: string[3];
  I, Sum: Integer;
  X: Double;
begin
  Assign(F, Name);
  Rewrite(F);
  Write(F, 'first'#13#10'second'#13, StringOfChar('x', 70000), #10);
  for I := 1 to 20000 do
    Write(F, I:6);
  Close(F);
  Append(F);
  Write(F, #10' 2.5e1 oops'#10#10'  ');
  Close(F);

  Reset(F);
  ReadLn(F, Line);
  ReadLn(F, Start);
  Write(Line, ' ', Start, ' ');
  ReadLn(F, Line);
  Sum := 0;
  while not SeekEoln(F) do
  begin
    Read(F, I);
    Inc(Sum, I);
  end;
  Read(F, X);
  WriteLn(Length(Line), ' ', Sum, ' ', X:0:1);
  {$I-}
  Read(F, I);
  Write(IOResult, ' ');
  Write(F, 'no');
  Write(IOResult, ' ', Eof(F), ' ', SeekEof(F), ' ');
  Close(F);
  Close(F);
  WriteLn(IOResult);
  {$I+}
end;

procedure RecordFiles;
var
  F: file of LongInt;
  Raw: file;
  I, Done: LongInt;
  Bytes: array[0..99] of Byte;
begin
  Assign(F, Name);
  Rewrite(F);
  for I := 1 to 10 do
    Write(F, I);
  Seek(F, 6);
  Read(F, I);
  Truncate(F);
  WriteLn(I, ' ', FilePos(F), ' ', FileSize(F), ' ', Eof(F));
  Close(F);

  Rename(F, Name + '.2');
  Assign(Raw, Name + '.2');
  Reset(Raw, 1);
  BlockRead(Raw, Bytes, SizeOf(Bytes), Done);
  WriteLn(Done, ' ', Bytes[8]);
  {$I-}
  BlockRead(Raw, Bytes, 1);
  Write(IOResult, ' ');
  Close(Raw);
  Erase(Raw);
  Reset(Raw);
  Write(IOResult, ' ');
  ChDir(Name);
  WriteLn(IOResult);
  {$I+}
end;

procedure Shout(var F: TextRec);
var
  I: Integer;
begin
  for I := 0 to F.BufPos - 1 do
    Write(UpCase(F.BufPtr^[I]));
  F.BufPos := 0;
end;

procedure OpenShouting(var F: TextRec);
begin
  F.InOutFunc := @Shout;
  F.FlushFunc := @Shout;
  F.CloseFunc := @Shout;
end;

var
  Loud: Text;
  Line: string;
  A, B: Integer;
begin
  WriteStr(Name, '/tmp/clsc-files-', GetProcessID);
  TextFiles;
  RecordFiles;
  Assign(Loud, '');
  TextRec(Loud).OpenFunc := @OpenShouting;
  Rewrite(Loud);
  WriteLn(Loud, 'quiet ', 12);
  Close(Loud);
  ReadStr('12 -3 rest', A, B, Line);
  WriteLn(A + B, Line);
end.
