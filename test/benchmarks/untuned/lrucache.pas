{ Exercises interfaces and string keys: two stacked LRU caches hand out reference-counted pages. }
program LruCache;
{$mode objfpc}{$H+}

const
  Requests = 1700000;
  Folders: array[0..3] of string = ('/news/', '/shop/articles/', '/help/', '/users/profile/');

type
  IPage = interface
    function GetSize: Integer;
    property Size: Integer read GetSize;
  end;
  IStore = interface
    function Fetch(const Key: string): IPage;
    function Misses: Integer;
  end;
  TPage = class(TInterfacedObject, IPage)
  private
    FBody: string;
  public
    constructor Create(Body: string);
    function GetSize: Integer;
  end;
  TOrigin = class(TInterfacedObject, IStore)
    function Fetch(const Key: string): IPage;
    function Misses: Integer;
  end;
  TEntry = class
    Key: string;
    Page: IPage;
    Bucket: Integer;
    Chain, Newer, Older: TEntry;
    procedure Unlink;
    procedure LinkAfter(Head: TEntry);
  end;
  TCache = class(TInterfacedObject, IStore)
  private
    FBacking: IStore;
    FBuckets: array of TEntry;
    FHead: TEntry;
    FCount, FCapacity, FMisses: Integer;
    procedure Evict;
  public
    constructor Create(Backing: IStore; Capacity: Integer);
    destructor Destroy; override;
    function Fetch(const Key: string): IPage;
    function Misses: Integer;
  end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

function Hash(const Key: string): Integer;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to Length(Key) do Result := (Result * 61 + Ord(Key[I])) and $FFFFFF;
end;

constructor TPage.Create(Body: string); begin inherited Create; FBody := Body; end;
function TPage.GetSize: Integer; begin Result := Length(FBody); end;
function TOrigin.Fetch(const Key: string): IPage; begin Result := TPage.Create('<h1>' + Key + '</h1>'); end;
function TOrigin.Misses: Integer; begin Result := 0; end;
procedure TEntry.Unlink; begin Newer.Older := Older; Older.Newer := Newer; end;
procedure TEntry.LinkAfter(Head: TEntry); begin Newer := Head; Older := Head.Older; Older.Newer := Self; Head.Older := Self; end;
function TCache.Misses: Integer; begin Result := FMisses; end;

constructor TCache.Create(Backing: IStore; Capacity: Integer);
begin
  inherited Create;
  FBacking := Backing;
  FCapacity := Capacity;
  SetLength(FBuckets, 2 * Capacity + 1);
  FHead := TEntry.Create;
  FHead.Newer := FHead;
  FHead.Older := FHead;
end;

destructor TCache.Destroy;
begin
  while FCount > 0 do Evict;
  FHead.Free;
  inherited;
end;

procedure TCache.Evict;
var
  Victim, E: TEntry;
begin
  Victim := FHead.Newer;
  Victim.Unlink;
  E := FBuckets[Victim.Bucket];
  if E = Victim then FBuckets[Victim.Bucket] := Victim.Chain
  else
  begin
    while E.Chain <> Victim do E := E.Chain;
    E.Chain := Victim.Chain;
  end;
  Victim.Free;
  Dec(FCount);
end;

function TCache.Fetch(const Key: string): IPage;
var
  Bucket: Integer;
  E: TEntry;
begin
  Bucket := Hash(Key) mod Length(FBuckets);
  E := FBuckets[Bucket];
  while (E <> nil) and (E.Key <> Key) do E := E.Chain;
  if E <> nil then E.Unlink
  else
  begin
    Inc(FMisses);
    if FCount = FCapacity then Evict;
    E := TEntry.Create;
    E.Key := Key;
    E.Page := FBacking.Fetch(Key);
    E.Bucket := Bucket;
    E.Chain := FBuckets[Bucket];
    FBuckets[Bucket] := E;
    Inc(FCount);
  end;
  E.LinkAfter(FHead);
  Result := E.Page;
end;

function RandomKey: string;
var
  Number: Integer;
begin
  Number := Next(8 shl Next(12));
  Str(Number, Result);
  Result := Folders[Number mod 4] + Result;
end;

var
  Shared, Front: IStore;
  Page: IPage;
  I: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  Shared := TCache.Create(TOrigin.Create, 4000);
  Front := TCache.Create(Shared, 300);
  for I := 1 to Requests do
  begin
    Page := Front.Fetch(RandomKey);
    Sum := (Sum * 31 + Page.Size) mod 1000000007;
  end;
  WriteLn('misses ', Front.Misses, ' ', Shared.Misses, ' checksum ', Sum);
end.
