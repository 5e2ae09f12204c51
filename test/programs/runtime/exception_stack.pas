{ Each raised object is freed once, when its last handler is done with it. }
program exception_stack;
{$mode objfpc}{$H+}

type
  TNamed = class
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
  end;

constructor TNamed.Create(const AName: string);
begin
  Name := AName;
end;

destructor TNamed.Destroy;
begin
  WriteLn('freed ', Name);
end;

{ Keeps more exceptions alive at once than the runtime has entries ready. }
procedure Nest(Depth: Integer);
begin
  try
    raise TNamed.Create(Chr(Ord('0') + Depth));
  except
    if Depth < 6 then
      Nest(Depth + 1);
    if Depth = 1 then
      raise;
  end;
end;

var
  Kept: TObject;
begin
  try
    Nest(1);
  except
    on E: TNamed do
      WriteLn('again ', E.Name, ' ', RaiseList^.Next = nil);
  end;
  try
    try
      raise TNamed.Create('old');
    except
      raise TNamed.Create('new');
    end;
  except
    Kept := TObject(AcquireExceptionObject);
  end;
  WriteLn('empty ', RaiseList = nil);
  Kept.Free;
  raise TNamed.Create('unhandled');
end.
