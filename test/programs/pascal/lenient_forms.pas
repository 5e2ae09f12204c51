{ Overloaded accessors, a file as a property, a nested routine named as an inherited
  method, a loop through a set type, an array as a pointer, and a routine named as its
  program. }
program lenient_forms;
{$mode objfpc}{$H+}
type
  TSuit = (Clubs, Hearts);
  TSuits = set of TSuit;
  TTable = class
  private
    FLog: Text;
    function Get(const Key: string): string;
    function Get(Index: Integer): string;
  public
    property Values[Key: string]: string read Get; default;
    property Log: Text read FLog;
  end;

function TTable.Get(const Key: string): string; begin Result := 'key ' + Key; end;
function TTable.Get(Index: Integer): string;
  function ToString: string; begin Result := 'index'; end;
begin Result := ToString; end;

function Lenient_Forms(Items: PLongInt): LongInt; begin Lenient_Forms := Items[1]; end;

var
  Suit: TSuit;
  Table: TTable;
  Numbers: array[0..1] of LongInt = (3, 4);
begin
  Table := TTable.Create;
  WriteLn(Table['a'], ', ', Table.Values[1]);
  if ParamCount > 0 then WriteLn(Table.Log, 'never');
  for Suit in TSuits do Write(Suit, ' ');
  WriteLn(Lenient_Forms(Numbers));
end.
