unit shared_parts_unit;

{$mode delphi}

interface

type
  TBox<T> = class
  public type
    TVisit = procedure(const Item: T);
    TState = (sEmpty, sFull);
  protected
    function Hidden: Integer;
  public
    function State: TState;
  end;

  TPair<T> = record
    First, Second: T;
  end;

  TTools = class
    class function Twice<T>(X: T): T; static;
  public
    class var Calls: Integer;
  end;

implementation

function TBox<T>.Hidden: Integer;
begin
  Result := {$if SizeOf(T) > 0} 1 {$else} 2 {$endif};
end;

function TBox<T>.State: TState;
begin
  Result := sFull;
end;

class function TTools.Twice<T>(X: T): T;
begin
  Result := X + X;
end;

end.
