{ How managed records start out and are copied. }
program ManagedRecordSetup;

{$mode objfpc}{$H+}{$modeswitch advancedrecords}

uses Math;

type
  TBag = record
    Items: array of Integer;
    constructor Create(Item: Integer);
  end;

  { Owns a string that the compiler cannot see, and has no AddRef. }
  TName = record
    Text: Pointer;
    class operator Initialize(var N: TName);
    class operator Finalize(var N: TName);
    class operator Copy(constref Source: TName; var Target: TName);
  end;

  TSwitch = record
    Uses_: Integer;
    IsOn: Boolean;
    procedure Turn(Value: Boolean);
    class operator Initialize(var S: TSwitch);
  end;

constructor TBag.Create(Item: Integer);
begin
  SetLength(Items, Length(Items) + 1);
  Items[High(Items)] := Item;
end;

class operator TName.Initialize(var N: TName);
begin
  N.Text := nil;
end;

class operator TName.Finalize(var N: TName);
begin
  string(N.Text) := '';
end;

class operator TName.Copy(constref Source: TName; var Target: TName);
begin
  string(Target.Text) := string(Source.Text) + '+';
end;

procedure TSwitch.Turn(Value: Boolean);
begin
  if IsOn <> Value then
  begin
    IsOn := Value;
    if Value then
      WriteLn('on');
  end;
end;

class operator TSwitch.Initialize(var S: TSwitch);
begin
  S.Uses_ := 0;
  S.Turn(False);
end;

procedure Run;
var
  Bag: TBag;
  Name: TName;
  Names: array of TName;
  Switch: TSwitch;
  I: Integer;
begin
  for I := 1 to 3 do
  begin
    Bag := TBag.Create(I);
    WriteLn(Length(Bag.Items));
  end;
  string(Name.Text) := StringOfChar('a', 2);
  Names := [Name, Name];
  WriteLn(Names[0].Text <> Name.Text, ' ', Names[0].Text <> Names[1].Text);
  Switch.Turn(True);
end;

var
  D: Double;
begin
  Run;
  D := NaN;
  WriteLn(HexStr(PQWord(@D)^, 16));
end.
