// Property declarations.
// RUN: not clsc %s -o %t 2>&1 | grep -E ': (error|note): ' | sort -t: -k2,2n -k3,3n | uniq \
// RUN:   | FileCheck %s --implicit-check-not=error:
program Properties;
{$mode objfpc}
type
  TPair = record Items: array[0..1] of Byte; Next: PByte end;
  IPrint = interface end;
  TBox = class(TInterfacedObject, IPrint)
    FByte: Byte;
    FPair: TPair;
    FText: AnsiString;
    FPrint: IPrint;
    function GetItem(I: Byte): Byte; virtual; abstract;
    property First: Byte read FPair.Items[0];
    // CHECK: :[[#@LINE+1]]:33: error: a property can reach only a part of a field at a fixed offset
    property Through: Byte read FPair.Next^;
    // CHECK: :[[#@LINE+1]]:40: error: 'FByte' does not fit the property 'Mistyped'
    property Mistyped: AnsiString read FByte;
    // CHECK: :[[#@LINE+1]]:33: error: 'GetItem' does not fit the property 'NoIndex'
    property NoIndex: Byte read GetItem;
    // CHECK: :[[#@LINE+1]]:14: error: 'Untyped' needs a type, since it is not an inherited property
    property Untyped;
    property Item[I: Byte]: Byte read GetItem; default;
    // CHECK: :[[#@LINE+1]]:14: error: only one property, and one with indices, can be the default
    property Other[I: Byte]: Byte read GetItem; default;
    // CHECK: :[[#@LINE+1]]:33: error: a property's index must be an ordinal
    property ByReal: Byte index 1.5;
    // CHECK: :[[#@LINE+1]]:30: error: a property's index must fit in 32 bits
    property Far: Byte index 10000000000;
    // CHECK: :[[#@LINE+1]]:14: error: a property of type 'AnsiString' cannot have a default value
    property Text: AnsiString read FText default '';
    // CHECK: :[[#@LINE+1]]:14: error: only one property, which can be read, can be 'enumerator Current'
    property Unreadable: Byte write FByte; enumerator Current;
    // CHECK: :[[#@LINE+1]]:48: error: the property 'Wrong' cannot give 'IPrint'
    property Wrong: Byte read FByte implements IPrint;
    // CHECK: :[[#@LINE+1]]:54: error: 'TBox' does not list 'IUnknown'
    property Unlisted: IPrint read FPrint implements IUnknown;
    property Print: IPrint read FPrint implements IPrint;
    // CHECK: :[[#@LINE+1]]:51: error: 'IPrint' already has a delegate
    property Again: IPrint read FPrint implements IPrint;
  published
    // CHECK: :[[#@LINE+1]]:14: error: a property of this kind cannot be published
    property Pair: TPair read FPair;
  end;
var
  Box: TBox;
begin
  // CHECK: :[[#@LINE+1]]:3: error: the property 'First' cannot be written
  Box.First := 1;
  // CHECK: :[[#@LINE+1]]:11: error: the property 'Unreadable' cannot be read
  WriteLn(Box.Unreadable);
  // CHECK: :[[#@LINE+1]]:11: error: the property 'First' needs an instance
  WriteLn(TBox.First);
  // CHECK: :[[#@LINE+1]]:11: error: the field 'FByte' needs an instance
  WriteLn(TBox.FByte);
  // CHECK: :[[#@LINE+1]]:11: error: 'TObject' cannot be indexed
  WriteLn(TObject(Box)[0]);
end.
