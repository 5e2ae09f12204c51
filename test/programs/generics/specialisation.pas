{ Which specialisations are one type, and what each one keeps for itself. }
program specialisation;
{$mode delphi}
type
  TBox<T> = class
    class var Made: Integer;
    var Item: T;
    constructor Create(const AItem: T);
  end;
  TSource<T> = class
  public type
    PT = ^T;
  public
    function Next: TBox<PT>; virtual; abstract;
  end;
  TCell<T, PT> = class(TSource<T>)
    Value: T;
    function Next: TBox<PT>; override;
  end;
  TNode<T> = class
  private type
    TSelf = class(TNode<T>);
  public
    Value: T;
  end;
  PLong = ^LongInt;

constructor TBox<T>.Create(const AItem: T);
begin
  Inc(Made);
  Item := AItem;
end;

function TCell<T, PT>.Next: TBox<PT>;
begin
  Result := TBox<PT>.Create(@Value);
end;

function Larger<T>(A, B: T): T;
begin
  if A > B then Result := A else Result := B;
end;

var
  Cell: TCell<LongInt, PLong>;
  Names: TArray<string>;
begin
  TBox<string>.Create('a').Free;
  TBox<string>.Create('b').Free;
  TBox<Byte>.Create(1).Free;
  WriteLn(TBox<string>.Made, TBox<Byte>.Made, ' ', TBox<Byte>.ClassName);
  Cell := TCell<LongInt, PLong>.Create;
  Cell.Value := 5;
  WriteLn(TSource<LongInt>(Cell).Next.Item^, SizeOf(PLong^));
  WriteLn(TNode<Byte>.TSelf.ClassParent.ClassName);
  Names := TArray<string>.Create('x', 'y');
  WriteLn(Larger<string>(Names[0], Names[1]), Larger<Integer>(3, 2));
end.
