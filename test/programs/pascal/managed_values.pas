{ Records and arrays that hold counted references: copies, parameters and clean-up. }
program managed_values;
{$mode objfpc}{$H+}
type
  TNoisy = class(TInterfacedObject)
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
  end;
  THolder = record
    Before: Byte;
    Item: IUnknown;
    Names: array[1..2] of string;
    After: Double;
  end;
  THolders = array of THolder;

constructor TNoisy.Create(const AName: string); begin Name := AName; end;
destructor TNoisy.Destroy; begin WriteLn('gone ', Name); Flush(Output); end;

procedure Fill(out Holder: THolder; const Name: string);
begin
  WriteLn('out starts empty: ', Holder.Item = nil);
  Holder.Item := TNoisy.Create(Name);
  Holder.Names[2] := Name + '!';
  Holder.Before := 1;
  Holder.After := 2.5;
end;

procedure Scribble(Holder: THolder; Names: array of string);
begin
  Holder.Item := nil;
  Holder.Names[2][1] := '#';
  Names[0] := 'changed';
  WriteLn(Holder.Names[2], ' ', Names[0]);
end;

procedure Fails;
var Holder: THolder;
begin
  Fill(Holder, 'unwound');
  raise TObject.Create;
end;

procedure Main;
var
  A, B: THolder;
  Many: THolders;
begin
  Fill(A, 'first');
  B := A;
  Scribble(B, B.Names);
  Fill(A, 'second');
  WriteLn(B.Before, ' ', B.Names[2], ' ', B.After:0:1, ' [', B.Names[1], ']');
  B := B;
  B := A;
  SetLength(Many, 3);
  Fill(Many[2], 'third');
  Many[0] := Many[2];
  SetLength(Many, 1);
  WriteLn('shrunk');
  Many := nil;
  try Fails; except WriteLn('caught'); end;
end;

var Last: THolder;
begin
  Main;
  Fill(Last, 'global');
  WriteLn('end');
end.
