// Mistakes in generics, most of which are found without a specialisation.
// RUN: not clsc %s --emit=cls -o %t 2>&1 | FileCheck %s --implicit-check-not=error:

{$mode objfpc}
type
  IBase = interface end;
  IChild = interface(IBase) end;
  TDirect = class(TInterfacedObject, IBase) end;
  TIndirect = class(TInterfacedObject, IChild) end;
  generic TNeedsBase<T: IBase> = class end;
  TFine = specialize TNeedsBase<TDirect>;
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: 'TIndirect' does not meet a constraint of this generic
  TWrong = specialize TNeedsBase<TIndirect>;

  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: a helper cannot be generic
  generic THelper<T> = class helper for TObject end;
  generic TOuter<T> = class
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: a generic cannot be declared inside another
    type generic TInner<U> = class end;
  end;
  THost = class
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: a generic method cannot be virtual
    generic procedure Open<T>; virtual;
    generic procedure Renamed<T>;
    generic procedure Constrained<T: class>;
    generic procedure Fine<T: class; U>;
  end;

generic procedure THost.Open<T>; begin end;
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected just the names of the type parameters of 'Renamed'
generic procedure THost.Renamed<S>; begin end;
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: expected just the names of the type parameters of 'Constrained'
generic procedure THost.Constrained<T: class>; begin end;
generic procedure THost.Fine<T, U>; begin end;

begin
end.
