// RUN: clsc --emit=cls %s -o - | FileCheck %s
program Casts;
{$mode objfpc}

type
  TShape = class end;
  TCircle = class(TShape) end;

// CHECK: cls.global "private" @Casts.Shape : !cls.ref<@Casts.TShape>
var
  Shape: TShape;

// CHECK-LABEL: func private @Casts.Up(
// CHECK: %[[SHAPE:.+]] = cls.upcast %arg0 : !cls.ref<@Casts.TCircle> to !cls.ref<@Casts.TShape>
// CHECK: llvm.store %[[SHAPE]], {{.*}} : !cls.ref<@Casts.TShape>, !llvm.ptr
procedure Up(Circle: TCircle);
begin
  Shape := Circle;
end;

// The variable is loaded as its own type, so that the passes see the cast.
// CHECK-LABEL: func private @Casts.Down(
// CHECK: %[[SHAPE:.+]] = llvm.load {{.*}} -> !cls.ref<@Casts.TShape>
// CHECK: cls.cast %[[SHAPE]] : !cls.ref<@Casts.TShape> to !cls.ref<@Casts.TCircle>
function Down: TCircle;
begin
  Result := TCircle(Shape);
end;

// CHECK-LABEL: func private @Casts.Forge(
// CHECK: %[[SHAPE:.+]] = cls.cast %arg0 : !llvm.ptr to !cls.ref<@Casts.TShape>
// CHECK: llvm.store %[[SHAPE]]
procedure Forge(Address: Pointer);
begin
  Pointer(Shape) := Address;
end;

begin
  Up(nil);
  Down;
  Forge(nil);
end.
