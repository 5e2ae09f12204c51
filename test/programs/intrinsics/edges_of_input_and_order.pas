{ Reading at the end of a text, and the size of a comparison's result. }
program EdgesOfInputAndOrder;

{$mode objfpc}{$H+}

uses SysUtils;

var
  Number: Double;
  Count, Code: Integer;
begin
  {$I-}
  ReadStr('', Count);
  Code := IOResult;
  WriteLn(Code);
  ReadStr(' ', Number);
  Code := IOResult;
  WriteLn(Code);
  ReadStr('', Number);
  Code := IOResult;
  WriteLn(Code);
  WriteLn(CompareStr('Apple', 'apple'));
end.
