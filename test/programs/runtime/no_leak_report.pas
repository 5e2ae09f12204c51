{ Global strings and arrays are no leak. }
program no_leak_report;
{$mode objfpc}{$H+}
uses
  HeapTrc, SysUtils, Classes;

var
  Name: string;
  Rows: array of record Title: string; end;
begin
  HaltOnNotReleased := True;
  Name := IntToStr(ParamCount + 12);
  SetLength(Rows, 2);
  Rows[1].Title := Name + '!';
  WriteLn(Rows[1].Title);
end.
