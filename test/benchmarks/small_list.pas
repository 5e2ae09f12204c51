{ A small program on SysUtils and Classes; only its compile time is measured. }
program SmallList;
{$mode objfpc}{$H+}

uses
  SysUtils, Classes;

var
  Lines: TStringList;
  I: Integer;
begin
  Lines := TStringList.Create;
  try
    for I := 1 to 10 do
      Lines.Add(Format('%d: %s', [I, IntToHex(I * 77, 4)]));
    Lines.Sort;
    Write(Lines.Text);
  finally
    Lines.Free;
  end;
end.
