// Which operators may be declared.
// RUN: not clsc %s -o %t 2>&1 | grep -E ': (error|note): ' | sort -t: -k2,2n -k3,3n | uniq \
// RUN:   | FileCheck %s --implicit-check-not=error:
program Operators;
{$mode objfpc} {$modeswitch advancedrecords}
type
  TName = string[9];
  TPlain = record X: Byte end;
  TOwn = record
    // CHECK: :[[#@LINE+1]]:20: error: this operator must take a variable of its own record, and give nothing
    class operator Initialize(A: TOwn);
    // CHECK: :[[#@LINE+1]]:20: error: this operator must involve its own record
    class operator -(A, B: TPlain): TOwn;
    // CHECK: :[[#@LINE+1]]:41: error: 'static' does not suit an operator
    class operator +(A, B: TOwn): TOwn; static;
  end;
class operator TOwn.Initialize(A: TOwn); begin end;
class operator TOwn.-(A, B: TPlain): TOwn; begin end;
class operator TOwn.+(A, B: TOwn): TOwn; begin end;
operator +(A, B: TPlain): TPlain; begin end;
// CHECK: :[[#@LINE+1]]:10: error: this operator is built in
operator +(A, B: Byte): Byte; begin end;
// CHECK: :[[#@LINE+1]]:10: error: this operator has the wrong number of parameters
operator *(A: TPlain): TPlain; begin end;
// CHECK: :[[#@LINE+1]]:10: error: this operator needs a result type
operator -(A, B: TPlain); begin end;
// CHECK: :[[#@LINE+1]]:10: error: this operator cannot give a short string of a limited length
operator :=(A: TPlain): TName; begin end;
// CHECK: :[[#@LINE+1]]:10: error: this operator is built in
operator :=(A: Byte): Word; begin end;
// CHECK: :[[#@LINE+1]]:10: error: this operator must give an enumerator
operator Enumerator(A: TPlain): Byte; begin end;
// CHECK: :[[#@LINE+1]]:10: error: this operator must give its parameter's type
operator Inc(A: TPlain): Byte; begin end;
begin
end.
