{ Published properties, methods and fields, and message methods. }
program published_members;
{$mode objfpc}{$H+}{$M+}
uses TypInfo;
type
  TPart = class end;
  TBase = class
  private
    FCount: LongInt;
    FTitle: string;
    function GetTitle: string; virtual;
    function GetSide(Index: Integer): LongInt;
    procedure SetTitle(const Value: string);
    procedure Ping(var Message); message 7;
    procedure Greet(var Message); message 'greet';
  public
    property Hidden: LongInt read FCount;
  published
    Part: TPart;
    procedure Click;
    property Count: LongInt read FCount write FCount default 3;
    property Title: string read GetTitle write SetTitle stored False;
    property Side: LongInt index 4 read GetSide;
  end;
  TChild = class(TBase)
    function GetTitle: string; override;
  published
    property Hidden;
    property Count default 5;
  end;

function TBase.GetTitle: string; begin Result := FTitle end;
function TBase.GetSide(Index: Integer): LongInt; begin Result := Index * FCount end;
procedure TBase.SetTitle(const Value: string); begin FTitle := Value + '!' end;
procedure TBase.Ping(var Message); begin WriteLn('ping') end;
procedure TBase.Greet(var Message); begin WriteLn('greet') end;
procedure TBase.Click; begin WriteLn('click ', FCount) end;
function TChild.GetTitle: string; begin Result := 'child ' + inherited GetTitle end;

var
  Item: TBase;
  List: PPropList;
  I: Integer;
  Handler: procedure of object;
  Number: Cardinal = 7;
  Text: ShortString = 'greet';
begin
  Item := TChild.Create;
  for I := 0 to GetPropList(Item, List) - 1 do
    with List^[I]^ do
      WriteLn(NameIndex, ' ', Name, ' ', PropType^.Name, ' ', Default, ' ', PropProcs);
  FreeMem(List);
  SetOrdProp(Item, 'count', 6);
  SetStrProp(Item, 'Title', 'hello');
  WriteLn(GetOrdProp(Item, 'Side'), ' ', GetStrProp(Item, 'Title'), ' ', IsStoredProp(Item, 'Title'));
  TMethod(Handler).Code := Item.MethodAddress('click');
  TMethod(Handler).Data := Item;
  Handler();
  WriteLn(Item.MethodName(TMethod(Handler).Code), ' ', Item.FieldAddress('Part') = @Item.Part);
  Item.Dispatch(Number);
  Item.DispatchStr(Text);
  Item.Free;
end.
