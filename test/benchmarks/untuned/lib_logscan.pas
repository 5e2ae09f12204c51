{ Exercises RegExpr and ZStream: a server log is matched against rules, redacted, compressed and read back. }
program LogScan;
{$mode objfpc}{$H+}

uses
  SysUtils, Classes, RegExpr, ZStream;

const
  Batches = 20;
  LinesPerBatch = 1500;
  Users: array[0..3] of string = ('anna', 'b.keller', 'chris_77', 'dmitri');
  Paths: array[0..3] of string = ('/index.html', '/api/orders', '/img/logo.png', '/search?q=lamp');

type
  TRule = class
  protected
    FPattern: TRegExpr;
    FTotal: Int64;
  public
    constructor Create(const Pattern: string);
    destructor Destroy; override;
    function Apply(const Line: string): string; virtual; abstract;
    property Total: Int64 read FTotal;
  end;
  TSumRule = class(TRule) function Apply(const Line: string): string; override; end;
  TRedactRule = class(TRule) function Apply(const Line: string): string; override; end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

constructor TRule.Create(const Pattern: string); begin FPattern := TRegExpr.Create(Pattern); end;
destructor TRule.Destroy; begin FPattern.Free; inherited; end;

function TSumRule.Apply(const Line: string): string;
begin
  if FPattern.Exec(Line) then
    repeat
      Inc(FTotal, StrToInt(FPattern.Match[1]));
    until not FPattern.ExecNext;
  Result := Line;
end;

function TRedactRule.Apply(const Line: string): string;
begin
  Result := FPattern.Replace(Line, '***@$2', True);
  if Result <> Line then Inc(FTotal);
end;

function LogLine(Second: Integer): string;
begin
  Result := Format('%.2d:%.2d ', [Second div 60, Second mod 60]);
  case Next(8) of
    0: Result := Result + 'WARN login failed for ' + Users[Next(4)] + '@example.org';
    1: Result := Result + 'ERROR worker ' + IntToStr(Next(16)) + ' timed out';
  else
    Result := Result + 'INFO GET ' + Paths[Next(4)];
    Result := Result + ' bytes=' + IntToStr(Next(50000));
  end;
  Result := Result + ' took ' + IntToStr(Next(900)) + 'ms';
end;

procedure Pack(Lines: TStrings; Archive: TStream);
var
  Packer: TCompressionStream;
  Line: string;
begin
  Packer := TCompressionStream.Create(clDefault, Archive);
  try
    for Line in Lines do Packer.WriteAnsiString(Line);
  finally
    Packer.Free;
  end;
end;

function Verify(Lines: TStrings; Archive: TStream): Integer;
var
  Unpacker: TDecompressionStream;
  Line: string;
begin
  Result := 0;
  Archive.Position := 0;
  Unpacker := TDecompressionStream.Create(Archive);
  try
    for Line in Lines do
      if Unpacker.ReadAnsiString = Line then Inc(Result, Length(Line));
  finally
    Unpacker.Free;
  end;
end;

var
  Rules: array[0..3] of TRule;
  Rule: TRule;
  Lines: TStringList;
  Archive: TMemoryStream;
  Line: string;
  B, I: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  Rules[0] := TSumRule.Create('(?:GET|POST) /api/\S+ bytes=(\d+)');
  Rules[1] := TSumRule.Create('(\d+)ms$');
  Rules[2] := TSumRule.Create('^\d\d:(\d\d) (WARN|ERROR) ');
  Rules[3] := TRedactRule.Create('([\w.]+)@(\w+\.[a-z]{2,4})');
  Lines := TStringList.Create;
  Archive := TMemoryStream.Create;
  try
    for B := 1 to Batches do
    begin
      Lines.Clear;
      Archive.Clear;
      for I := 1 to LinesPerBatch do
      begin
        Line := LogLine(I);
        for Rule in Rules do Line := Rule.Apply(Line);
        Lines.Add(Line);
      end;
      Pack(Lines, Archive);
      Sum := (Sum * 31 + Verify(Lines, Archive)) mod 1000000007;
    end;
    WriteLn('bytes ', Rules[0].Total, ' time ', Rules[1].Total, ' alerts ', Rules[2].Total, ' redacted ', Rules[3].Total);
    WriteLn('checksum ', Sum);
  finally
    Archive.Free;
    Lines.Free;
    for Rule in Rules do Rule.Free;
  end;
end.
