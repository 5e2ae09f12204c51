{ Exercises strings and token objects: a tokeniser and a recursive-descent parser evaluate generated text. }
program Lexer;
{$mode objfpc}{$H+}

const
  Scripts = 400;
  Statements = 300;
  Names: array[0..7] of string = ('count', 'total', 'x', 'width', 'height', 'index2', 'row_size', 'y');
  Operators: array[0..3] of string = (' + ', ' - ', '*', ' xor ');

type
  TKind = (tkEnd, tkName, tkNumber, tkKeyword, tkSymbol);
  TToken = class
    Kind: TKind;
    Text: string;
    Line: Integer;
    constructor Create(AKind: TKind; const AText: string; ALine: Integer);
  end;
  TLexer = class
  private
    FSource: string;
    FPos, FLine: Integer;
    function Peek: Char;
  public
    constructor Create(Source: string);
    function NextToken: TToken;
  end;
  TParser = class
  private
    FLexer: TLexer;
    FToken: TToken;
    FValues: array[0..High(Names)] of Integer;
    procedure Advance;
    function Accept(const Text: string): Boolean;
    procedure Expect(const Text: string);
    function Variable: Integer;
    function Factor: Integer;
    function Term: Integer;
    function Expression: Integer;
  public
    constructor Create(const Source: string);
    destructor Destroy; override;
    function Statement: Integer;
    property Token: TToken read FToken;
  end;

var Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

constructor TToken.Create(AKind: TKind; const AText: string; ALine: Integer); begin Kind := AKind; Text := AText; Line := ALine; end;
constructor TLexer.Create(Source: string); begin FSource := Source; FPos := 1; FLine := 1; end;
function TLexer.Peek: Char; begin if FPos <= Length(FSource) then Result := FSource[FPos] else Result := #0; end;

function TLexer.NextToken: TToken;
var Start: Integer; Kind: TKind; Text: string;
begin
  while Peek in [' ', #10] do begin if Peek = #10 then Inc(FLine); Inc(FPos); end;
  Start := FPos;
  Kind := tkSymbol;
  case Peek of
    #0: Kind := tkEnd;
    'a'..'z': begin Kind := tkName; while Peek in ['a'..'z', '0'..'9', '_'] do Inc(FPos); end;
    '0'..'9': begin Kind := tkNumber; while Peek in ['0'..'9'] do Inc(FPos); end;
    ':': begin Inc(FPos); if Peek = '=' then Inc(FPos); end;
  else
    Inc(FPos);
  end;
  Text := Copy(FSource, Start, FPos - Start);
  if (Kind = tkName) and ((Text = 'let') or (Text = 'xor')) then Kind := tkKeyword;
  Result := TToken.Create(Kind, Text, FLine);
end;

constructor TParser.Create(const Source: string); begin FLexer := TLexer.Create(Source); FToken := FLexer.NextToken; end;
destructor TParser.Destroy; begin FToken.Free; FLexer.Free; inherited; end;
procedure TParser.Advance; begin FToken.Free; FToken := FLexer.NextToken; end;
function TParser.Accept(const Text: string): Boolean; begin Result := Token.Text = Text; if Result then Advance; end;

procedure TParser.Expect(const Text: string);
begin
  if not Accept(Text) then begin WriteLn('line ', Token.Line, ': expected ', Text); Halt(1); end;
end;

function TParser.Variable: Integer;
begin
  Result := 0;
  while (Result < High(Names)) and (Names[Result] <> Token.Text) do Inc(Result);
  Advance;
end;

function TParser.Factor: Integer;
var C: Char;
begin
  Result := 0;
  case Token.Kind of
    tkName: Result := FValues[Variable];
    tkNumber: begin for C in Token.Text do Result := Result * 10 + Ord(C) - Ord('0'); Advance; end;
  else
    Expect('('); Result := Expression; Expect(')');
  end;
end;

function TParser.Term: Integer; begin Result := Factor; while Accept('*') do Result := Result * Factor mod 32749; end;

function TParser.Expression: Integer;
begin
  Result := Term;
  while True do
    if Accept('+') then Result := (Result + Term) and $7FFF
    else if Accept('-') then Result := (Result - Term) and $7FFF
    else if Accept('xor') then Result := Result xor Term
    else Break;
end;

function TParser.Statement: Integer;
var Slot: Integer;
begin
  Expect('let'); Slot := Variable;
  Expect(':='); Result := Expression; Expect(';');
  FValues[Slot] := Result;
end;

procedure Generate(var Text: string; Depth: Integer);
var Atom: string; Bracket: Boolean;
begin
  if (Depth = 0) or (Next(5) = 0) then
  begin
    if Next(3) = 0 then Str(Next(10000), Atom) else Atom := Names[Next(8)];
    Text := Text + Atom;
    Exit;
  end;
  Bracket := Next(3) = 0;
  if Bracket then Text := Text + '(';
  Generate(Text, Depth - 1);
  Text := Text + Operators[Next(4)];
  Generate(Text, Depth - 1);
  if Bracket then Text := Text + ')';
end;

var
  Source: string;
  Parser: TParser;
  S, I: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  for S := 1 to Scripts do
  begin
    Source := '';
    for I := 1 to Statements do
    begin
      Source := Source + 'let ' + Names[Next(8)] + ' := ';
      Generate(Source, 4);
      Source := Source + ';'#10;
    end;
    Parser := TParser.Create(Source);
    try
      while Parser.Token.Kind <> tkEnd do Sum := (Sum * 31 + Parser.Statement) mod 1000000007;
      Inc(Sum, Parser.Token.Line);
    finally
      Parser.Free;
    end;
  end;
  WriteLn('checksum ', Sum);
end.
