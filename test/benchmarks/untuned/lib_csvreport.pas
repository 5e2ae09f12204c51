{ Exercises TStringList and Format: sales lines in CSV are parsed, grouped, sorted and laid out as a report. }
program CsvReport;
{$mode objfpc}{$H+}

uses
  SysUtils, Classes;

const
  Reports = 30;
  Rows = 4000;
  Regions: array[0..4] of string = ('North', 'South', 'East Coast', 'West', 'Islands, outer');

type
  TGroup = class
  private
    FOrders, FUnits: Integer;
    FCents: Int64;
    FLatest: TDateTime;
  public
    procedure Book(Day: TDateTime; Quantity, Price: Integer);
    function Describe(const Title: string): string;
    property Cents: Int64 read FCents;
  end;
  TReport = class
  private
    FGroups: TStringList;
    FRejected: Integer;
    function Group(Key: string): TGroup;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Load(Lines: TStrings);
    procedure Print(Lines: TStrings);
  end;

var
  Seed: Cardinal;

function Next(Limit: Integer): Integer;
begin
  Seed := Cardinal(QWord(Seed) * 1664525 + 1013904223);
  Result := (Seed shr 8) mod Cardinal(Limit);
end;

procedure TGroup.Book(Day: TDateTime; Quantity, Price: Integer);
begin
  Inc(FOrders);
  Inc(FUnits, Quantity);
  Inc(FCents, Quantity * Price);
  if Day > FLatest then FLatest := Day;
end;

function TGroup.Describe(const Title: string): string;
begin
  Result := Format('%-28s %5d %7d %9d.%.2d  %s',
    [Title, FOrders, FUnits, Cents div 100, Cents mod 100, FormatDateTime('yyyy-mm-dd', FLatest)]);
end;

constructor TReport.Create;
begin
  FGroups := TStringList.Create;
  FGroups.OwnsObjects := True;
  FGroups.Sorted := True;
end;

destructor TReport.Destroy; begin FGroups.Free; inherited; end;

function TReport.Group(Key: string): TGroup;
var
  Index: Integer;
begin
  if not FGroups.Find(Key, Index) then Index := FGroups.AddObject(Key, TGroup.Create);
  Result := FGroups.Objects[Index] as TGroup;
end;

procedure TReport.Load(Lines: TStrings);
var
  Fields: TStringList;
  Line: string;
  Quantity: Integer;
  Day: TDateTime;
begin
  Fields := TStringList.Create;
  try
    Fields.StrictDelimiter := True;
    for Line in Lines do
    begin
      Fields.DelimitedText := Line;
      if (Fields.Count = 5) and TryStrToInt(Fields[3], Quantity) then
      begin
        Day := EncodeDate(StrToInt(Copy(Fields[0], 1, 4)), StrToInt(Copy(Fields[0], 6, 2)), StrToInt(Copy(Fields[0], 9, 2)));
        Group(Fields[1] + ' / ' + UpperCase(Trim(Fields[2]))).Book(Day, Quantity, StrToInt(Fields[4]));
      end
      else
        Inc(FRejected);
    end;
  finally
    Fields.Free;
  end;
end;

function ByRevenue(List: TStringList; A, B: Integer): Integer;
begin
  Result := TGroup(List.Objects[B]).Cents - TGroup(List.Objects[A]).Cents;
  if Result = 0 then Result := CompareStr(List[A], List[B]);
end;

procedure TReport.Print(Lines: TStrings);
var
  I: Integer;
begin
  FGroups.Sorted := False;
  FGroups.CustomSort(@ByRevenue);
  for I := 0 to FGroups.Count - 1 do Lines.Add(TGroup(FGroups.Objects[I]).Describe(FGroups[I]));
  Lines.Add(StringOfChar('-', 68));
  Lines.Add(Format('%d groups, %d lines rejected', [FGroups.Count, FRejected]));
end;

function SalesLine: string;
var
  Month, Day, Region, Article: Integer;
  Quantity: string;
begin
  Month := 1 + Next(12);
  Day := 1 + Next(28);
  Region := Next(5);
  Article := Next(120);
  if Next(50) = 0 then Quantity := 'n/a' else Quantity := IntToStr(1 + Next(30));
  Result := Format('2021-%.2d-%.2d,"%s", art-%.3d,%s,%d', [Month, Day, Regions[Region], Article, Quantity, 99 + Next(9000)]);
end;

var
  Lines: TStringList;
  Report: TReport;
  Line: string;
  C: Char;
  R, I: Integer;
  Sum: Int64;
begin
  Seed := 12345 + ParamCount;
  Sum := 0;
  for R := 1 to Reports do
  begin
    Lines := TStringList.Create;
    Report := TReport.Create;
    try
      for I := 1 to Rows do Lines.Add(SalesLine);
      Report.Load(Lines);
      Lines.Clear;
      Report.Print(Lines);
      for Line in Lines do
        for C in Line do Sum := (Sum * 31 + Ord(C)) mod 1000000007;
    finally
      Report.Free;
      Lines.Free;
    end;
  end;
  WriteLn('checksum ', Sum);
end.
