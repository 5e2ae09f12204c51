{ A hard cast gives a variable an object of another class. }
program Pets;
{$mode objfpc}

type
  TPet = class
    procedure Speak; virtual; abstract;
  end;

  TCat = class(TPet)
    procedure Speak; override;
  end;

  TDog = class(TPet)
    procedure Speak; override;
  end;

procedure TCat.Speak;
begin
  WriteLn('meow');
end;

procedure TDog.Speak;
begin
  WriteLn('woof');
end;

procedure Stroke(Cat: TCat);
begin
  Cat.Speak;
end;

begin
  Stroke(TCat.Create);
  Stroke(TCat(Pointer(TDog.Create)));
end.
