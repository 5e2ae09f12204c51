{ Exercises double dispatch and is/as chains: visitors lay out and index a document tree. }
program Visitor;
{$mode objfpc}{$H+}

const
  Documents = 44;
  Passes = 100;
  Words: array[0..5] of string = ('a', 'the', 'page', 'margin', 'document', 'typesetting');

type
  TVisitor = class;
  TNode = class
    procedure Accept(V: TVisitor); virtual; abstract;
  end;
  TText = class(TNode)
    Content: string;
    constructor Create(const AContent: string);
    procedure Accept(V: TVisitor); override;
  end;
  TLink = class(TText)
    Target: Integer;
    procedure Accept(V: TVisitor); override;
  end;
  TImage = class(TNode)
    Height: Integer;
    procedure Accept(V: TVisitor); override;
  end;
  TContainer = class(TNode)
  private
    FChildren: array of TNode;
    function GetCount: Integer;
    function GetChild(Index: Integer): TNode;
  public
    destructor Destroy; override;
    procedure Add(Node: TNode);
    property Count: Integer read GetCount;
    property Children[Index: Integer]: TNode read GetChild; default;
  end;
  TParagraph = class(TContainer) procedure Accept(V: TVisitor); override; end;
  TSection = class(TContainer) procedure Accept(V: TVisitor); override; end;

  TVisitor = class
    procedure VisitChildren(Node: TContainer);
    procedure VisitText(Node: TText); virtual;
    procedure VisitLink(Node: TLink); virtual;
    procedure VisitImage(Node: TImage); virtual;
    procedure VisitParagraph(Node: TParagraph); virtual;
    procedure VisitSection(Node: TSection); virtual;
  end;
  TLayout = class(TVisitor)
    Width, Column, Lines: Integer;
    procedure VisitText(Node: TText); override;
    procedure VisitImage(Node: TImage); override;
    procedure VisitParagraph(Node: TParagraph); override;
  end;
  TIndexer = class(TVisitor)
    Depth, Hash: Integer;
    procedure VisitLink(Node: TLink); override;
    procedure VisitSection(Node: TSection); override;
  end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

constructor TText.Create(const AContent: string); begin Content := AContent; end;
destructor TContainer.Destroy; var N: TNode; begin for N in FChildren do N.Free; inherited; end;
function TContainer.GetCount: Integer; begin Result := Length(FChildren); end;
function TContainer.GetChild(Index: Integer): TNode; begin Result := FChildren[Index]; end;
procedure TContainer.Add(Node: TNode); begin SetLength(FChildren, Count + 1); FChildren[Count - 1] := Node; end;
procedure TText.Accept(V: TVisitor); begin V.VisitText(Self); end;
procedure TLink.Accept(V: TVisitor); begin V.VisitLink(Self); end;
procedure TImage.Accept(V: TVisitor); begin V.VisitImage(Self); end;
procedure TParagraph.Accept(V: TVisitor); begin V.VisitParagraph(Self); end;
procedure TSection.Accept(V: TVisitor); begin V.VisitSection(Self); end;

procedure TVisitor.VisitChildren(Node: TContainer); var I: Integer; begin for I := 0 to Node.Count - 1 do Node[I].Accept(Self); end;
procedure TVisitor.VisitText(Node: TText); begin end;
procedure TVisitor.VisitLink(Node: TLink); begin VisitText(Node); end;
procedure TVisitor.VisitImage(Node: TImage); begin end;
procedure TVisitor.VisitParagraph(Node: TParagraph); begin VisitChildren(Node); end;
procedure TVisitor.VisitSection(Node: TSection); begin VisitChildren(Node); end;

procedure TLayout.VisitText(Node: TText);
begin
  if Column + Length(Node.Content) > Width then begin Inc(Lines); Column := 0; end;
  Inc(Column, Length(Node.Content) + 1);
end;

procedure TLayout.VisitImage(Node: TImage); begin Inc(Lines, Node.Height); Column := 0; end;
procedure TLayout.VisitParagraph(Node: TParagraph); begin Column := 4; inherited; Inc(Lines); end;
procedure TIndexer.VisitLink(Node: TLink); begin Hash := (Hash * 33 + Node.Target + Depth) and $FFFFF; end;
procedure TIndexer.VisitSection(Node: TSection); begin Inc(Depth); inherited; Dec(Depth); end;

function Weight(Node: TNode): Integer;
var
  I: Integer;
  Box: TContainer;
begin
  if Node is TLink then Result := (Node as TLink).Target and 15
  else if Node is TText then Result := Length((Node as TText).Content)
  else if Node is TImage then Result := 10 * (Node as TImage).Height
  else
  begin
    Box := Node as TContainer;
    Result := Ord(Box is TSection);
    for I := 0 to Box.Count - 1 do Inc(Result, Weight(Box[I]));
  end;
end;

function NewLeaf: TNode;
begin
  case Next(12) of
    0: begin Result := TImage.Create; TImage(Result).Height := 1 + Next(9); end;
    1, 2: begin Result := TLink.Create(Words[Next(6)]); TLink(Result).Target := Next(1000); end;
  else
    Result := TText.Create(Words[Next(6)]);
  end;
end;

function NewBlock(Depth: Integer): TContainer;
var
  I: Integer;
begin
  if Depth = 0 then Result := TParagraph.Create else Result := TSection.Create;
  for I := 1 to 3 + Next(8) do
    if Depth = 0 then Result.Add(NewLeaf) else Result.Add(NewBlock(Depth - 1));
end;

var
  Root: TNode;
  Layout: TLayout;
  Indexer: TIndexer;
  D, P: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  for D := 1 to Documents do
  begin
    Root := NewBlock(3);
    Layout := TLayout.Create;
    Indexer := TIndexer.Create;
    try
      for P := 1 to Passes do
      begin
        Layout.Width := 20 + Next(60);
        Root.Accept(Layout);
        Root.Accept(Indexer);
        Sum := (Sum * 31 + Layout.Lines + Indexer.Hash + Weight(Root)) mod 1000000007;
        (Root as TContainer).Add(NewBlock(0));
      end;
    finally
      Indexer.Free;
      Layout.Free;
      Root.Free;
    end;
  end;
  WriteLn('checksum ', Sum);
end.
