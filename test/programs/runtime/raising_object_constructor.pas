{ New gives the memory back if the constructor raises. }
program raising_object_constructor;
{$mode objfpc}{$H+}
uses
  HeapTrc, SysUtils;
type
  TNamed = object
    Name: string;
    constructor Init(Number: Integer);
  end;

constructor TNamed.Init(Number: Integer);
begin
  Name := IntToStr(Number);
  Abort;
end;

var
  Named: ^TNamed;
begin
  HaltOnNotReleased := True;
  try
    New(Named, Init(ParamCount));
  except
    on EAbort do WriteLn('aborted');
  end;
end.
