// Each misuse of an intrinsic has one error; the lines without one are legal.
// RUN: not clsc %s --emit=cls -o %t 2>&1 | FileCheck %s --implicit-check-not=error:

{$mode objfpc}
type
  TColour = (Red, Green);
  TSparse = (One = 1, Ten = 10);
  TNumbers = array of Integer;
  TPlain = object
    procedure Run;
  end;
procedure TPlain.Run; begin end;
var
  I: Integer;
  Flag: Boolean;
  S: AnsiString;
  P: Pointer;
  Plain: ^TPlain;
  Sparse: TSparse;
  Numbers: TNumbers;
  Row: array[1..4] of Integer;
  Raw: file;
  Typed: file of Integer;
begin
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected 1 argument, but found 2
  I := Ord(1, 2);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected at least 2 arguments, but found 1
  SetLength(S);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected at most 2 arguments, but found 3
  Inc(I, 1, 2);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected at least 2 arguments, but found 1
  S := Copy(S);
  Numbers := Copy(Numbers);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected an ordinal, but found 'AnsiString'
  I := Ord(S);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}}'Missing'
  I := Ord(Missing);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected an ordinal or a pointer, but found 'AnsiString'
  Inc(S);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected an integer
  Inc(I, 1.5);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a set variable
  Include(I, 1);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: the values of 'TSparse' are not consecutive
  Sparse := Succ(Sparse);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: this value has no successor in 'TColour'
  I := Ord(Succ(Green));
  I := Ord(Succ(Red));
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: this number does not fit in 'Int64'
  I := Trunc(1e30);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a value that can be written as text, but found 'Pointer'
  WriteLn(P);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: only a real number has decimals
  WriteLn(I:1:2);
  WriteLn(1.5:1:2);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: a field width is not allowed here
  Write(Typed, I:2);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a text file
  WriteLn(Typed, I);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a text or typed file
  Write(Raw, I);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a variable that can be read from text, but found 'Boolean'
  Read(Flag);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a number, a Boolean or an enumeration
  Str(S, S);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a string variable
  Str(I, I);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a number or an enumeration
  Val(S, Flag, I);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected an integer variable
  Val(S, I, Flag);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a string or an array
  I := Length(I);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: only a value of 'TNumbers' has a length, not the type
  I := High(TNumbers);
  I := Low(TNumbers);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected an ordinal, a set, a string or an array
  I := High(P);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a string or a dynamic array
  Delete(Row, 1, 1);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 'TNumbers' has too few dimensions
  SetLength(Numbers, 1, 2);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a packed array
  Pack(Row, 1, Row);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a value that may be nil
  Flag := Assigned(S);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected an object with a VMT
  P := TypeOf(TPlain);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 'TSparse' has no type information, since its values are not consecutive
  P := TypeInfo(TSparse);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a type
  I := Default(I);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 'Text' has no default value
  I := SizeOf(Default(Text));
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected a typed pointer, but found 'Pointer'
  New(P);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 'Run' is not a constructor
  New(Plain, Run);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 'Run' is not a destructor
  Dispose(Plain, Run);
  Dispose(Plain);
end.
