{ Exercises DOM, XMLWrite and XMLRead: order documents are built, written to memory, read back and walked. }
program XmlRound;
{$mode objfpc}{$H+}

uses
  SysUtils, Classes, DOM, XMLRead, XMLWrite;

const
  Rounds = 105;
  Orders = 400;
  Products: array[0..5] of DOMString = ('bolt', 'nuts & washers', 'pipe <20 mm>', 'hinge', '12" ruler', 'copper wire');

type
  TAudit = class
  private
    FElements: Integer;
    FSum: Int64;
    procedure Mix(Value: Integer);
  public
    procedure Walk(Node: TDOMNode);
    property Elements: Integer read FElements;
    property Sum: Int64 read FSum;
  end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

function Number(Value: Integer): DOMString; begin Result := DOMString(IntToStr(Value)); end;

function AddElement(Parent: TDOMNode; const Name, Text: DOMString): TDOMElement;
begin
  Result := Parent.OwnerDocument.CreateElement(Name);
  if Text <> '' then Result.AppendChild(Parent.OwnerDocument.CreateTextNode(Text));
  Parent.AppendChild(Result);
end;

procedure WriteOrders(Stream: TStream);
var
  Doc: TXMLDocument;
  Order, Item: TDOMElement;
  I, J: Integer;
begin
  Doc := TXMLDocument.Create;
  try
    Doc.AppendChild(Doc.CreateElement('orders'));
    for I := 1 to Orders do
    begin
      Order := AddElement(Doc.DocumentElement, 'order', '');
      Order['id'] := Number(I);
      AddElement(Order, 'customer', 'Customer ' + Number(Next(5000)));
      for J := 0 to Next(6) do
      begin
        Item := AddElement(Order, 'item', Products[Next(6)]);
        Item['quantity'] := Number(1 + Next(20));
        Item['price'] := Number(Next(10000));
      end;
    end;
    WriteXMLFile(Doc, Stream);
  finally
    Doc.Free;
  end;
end;

procedure TAudit.Mix(Value: Integer); begin FSum := (FSum * 31 + Value) mod 1000000007; end;

procedure TAudit.Walk(Node: TDOMNode);
var
  Element: TDOMElement;
  C: WideChar;
begin
  while Node <> nil do
  begin
    if Node is TDOMElement then
    begin
      Inc(FElements);
      Element := TDOMElement(Node);
      if Element.TagName = 'item' then
        Mix(StrToInt(string(Element['quantity'])) * StrToInt(string(Element['price'])));
      Walk(Node.FirstChild);
    end
    else if Node.NodeType = TEXT_NODE then
      for C in Node.NodeValue do Mix(Ord(C));
    Node := Node.NextSibling;
  end;
end;

var
  Audit: TAudit;
  Stream: TMemoryStream;
  Doc: TXMLDocument;
  R: Integer;
begin
  Seed := 12345 + ParamCount;
  Audit := TAudit.Create;
  Stream := TMemoryStream.Create;
  try
    for R := 1 to Rounds do
    begin
      Stream.Clear;
      WriteOrders(Stream);
      Stream.Position := 0;
      ReadXMLFile(Doc, Stream);
      try
        Audit.Walk(Doc.DocumentElement);
      finally
        Doc.Free;
      end;
    end;
    WriteLn('elements ', Audit.Elements, ' checksum ', Audit.Sum);
  finally
    Stream.Free;
    Audit.Free;
  end;
end.
