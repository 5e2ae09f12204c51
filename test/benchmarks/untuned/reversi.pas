{ Exercises a board-game search: alpha-beta Reversi players with indexed properties and a board copy per move. }
program Reversi;
{$mode objfpc}{$H+}

const
  Games = 50;
  Lookahead = 3;
  Infinity = 100000;

type
  TDisc = (dNone, dBlack, dWhite);
  TBoard = class
  private
    FCells: array[0..7, 0..7] of TDisc;
    function GetCell(Row, Col: Integer): TDisc;
    function RunLength(Row, Col, DR, DC: Integer; Side: TDisc): Integer;
  public
    constructor Create;
    constructor CreateCopy(Source: TBoard);
    function IsLegal(Row, Col: Integer; Side: TDisc): Boolean;
    procedure Play(Row, Col: Integer; Side: TDisc);
    property Cells[Row, Col: Integer]: TDisc read GetCell; default;
  end;
  TPlayer = class
  protected
    function Worth(Row, Col: Integer): Integer; virtual;
  public
    Nodes: Integer;
    function Evaluate(Board: TBoard; Side: TDisc): Integer;
    function Search(Board: TBoard; Side: TDisc; Depth, Alpha, Beta: Integer; out Best: Integer): Integer;
  end;
  TEdgePlayer = class(TPlayer) function Worth(Row, Col: Integer): Integer; override; end;

const
  Opponent: array[TDisc] of TDisc = (dNone, dWhite, dBlack);
  LineWorth: array[0..7] of Integer = (5, 1, 2, 2, 2, 2, 1, 5);

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

constructor TBoard.Create; begin FCells[3, 3] := dWhite; FCells[4, 4] := dWhite; FCells[3, 4] := dBlack; FCells[4, 3] := dBlack; end;
constructor TBoard.CreateCopy(Source: TBoard); begin FCells := Source.FCells; end;

function TBoard.GetCell(Row, Col: Integer): TDisc;
begin
  if (Row < 0) or (Row > 7) or (Col < 0) or (Col > 7) then Result := dNone else Result := FCells[Row, Col];
end;

function TBoard.RunLength(Row, Col, DR, DC: Integer; Side: TDisc): Integer;
begin
  Result := -1;
  repeat
    Inc(Row, DR); Inc(Col, DC); Inc(Result);
  until Cells[Row, Col] <> Opponent[Side];
  if Cells[Row, Col] <> Side then Result := 0;
end;

function TBoard.IsLegal(Row, Col: Integer; Side: TDisc): Boolean;
var
  DR, DC: Integer;
begin
  Result := False;
  if Cells[Row, Col] = dNone then
    for DR := -1 to 1 do
      for DC := -1 to 1 do
        if RunLength(Row, Col, DR, DC, Side) > 0 then Exit(True);
end;

procedure TBoard.Play(Row, Col: Integer; Side: TDisc);
var
  DR, DC, I: Integer;
begin
  for DR := -1 to 1 do
    for DC := -1 to 1 do
      for I := RunLength(Row, Col, DR, DC, Side) downto 1 do FCells[Row + I * DR, Col + I * DC] := Side;
  FCells[Row, Col] := Side;
end;

function TPlayer.Worth(Row, Col: Integer): Integer; begin Result := 1; end;
function TEdgePlayer.Worth(Row, Col: Integer): Integer; begin Result := LineWorth[Row] * LineWorth[Col]; end;

function TPlayer.Evaluate(Board: TBoard; Side: TDisc): Integer;
var
  Row, Col: Integer;
begin
  Result := 0;
  for Row := 0 to 7 do
    for Col := 0 to 7 do
      if Board[Row, Col] = Side then Inc(Result, Worth(Row, Col))
      else if Board[Row, Col] <> dNone then Dec(Result, Worth(Row, Col));
end;

function TPlayer.Search(Board: TBoard; Side: TDisc; Depth, Alpha, Beta: Integer; out Best: Integer): Integer;
var
  Row, Col, Score, Reply: Integer;
  Child: TBoard;
begin
  Inc(Nodes);
  Best := -1;
  if Depth > 0 then
    for Row := 0 to 7 do
      for Col := 0 to 7 do
        if Board.IsLegal(Row, Col, Side) then
        begin
          Child := TBoard.CreateCopy(Board);
          try
            Child.Play(Row, Col, Side);
            Score := -Search(Child, Opponent[Side], Depth - 1, -Beta, -Alpha, Reply);
          finally
            Child.Free;
          end;
          if (Best < 0) or (Score > Alpha) then Best := Row * 8 + Col;
          if Score > Alpha then Alpha := Score;
          if Alpha >= Beta then Exit(Alpha);
        end;
  if Best < 0 then Result := Evaluate(Board, Side) else Result := Alpha;
end;

var
  Players: array[dBlack..dWhite] of TPlayer;
  Board: TBoard;
  Side: TDisc;
  G, Turn, Passes, Square: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  Players[dBlack] := TPlayer.Create;
  Players[dWhite] := TEdgePlayer.Create;
  for G := 1 to Games do
  begin
    Board := TBoard.Create;
    try
      Side := dBlack; Turn := 0; Passes := 0;
      while Passes < 2 do
      begin
        Sum := (Sum * 31 + Infinity + Players[Side].Search(Board, Side, Lookahead, -Infinity, Infinity, Square)) mod 1000000007;
        if (Square >= 0) and (Turn < 6) then
          repeat Square := Next(64) until Board.IsLegal(Square div 8, Square mod 8, Side);
        if Square < 0 then Inc(Passes) else begin Board.Play(Square div 8, Square mod 8, Side); Passes := 0; end;
        Side := Opponent[Side];
        Inc(Turn);
      end;
    finally
      Board.Free;
    end;
  end;
  WriteLn('nodes ', Players[dBlack].Nodes + Players[dWhite].Nodes, ' checksum ', Sum);
  Players[dBlack].Free;
  Players[dWhite].Free;
end.
