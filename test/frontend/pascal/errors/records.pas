// Records, objects and helpers.
// RUN: not clsc %s -o %t 2>&1 | grep -E ': (error|note): ' | sort -t: -k2,2n -k3,3n | uniq \
// RUN:   | FileCheck %s --implicit-check-not=error:
program Records;
{$mode objfpc} {$modeswitch advancedrecords} {$modeswitch typehelpers}
type
  // CHECK: :[[#@LINE+1]]:18: error: 'TLoop' cannot contain itself
  TLoop = record Inner: TLoop end;
  TManaged = record
    case Boolean of
      // CHECK: :[[#@LINE+1]]:14: error: a variant part cannot hold the managed type 'AnsiString'
      True: (Name: AnsiString);
  end;
  TTagged = record
    // CHECK: :[[#@LINE+1]]:10: error: a variant part's tag must be an ordinal
    case Double of
      0: ();
  end;
  TRules = record
    // CHECK: :[[#@LINE+1]]:15: error: 'Dispatched' cannot be virtual
    procedure Dispatched; virtual; abstract;
    // CHECK: :[[#@LINE+1]]:21: error: 'Shared' must be static, since the type has no class reference
    class procedure Shared;
    // CHECK: :[[#@LINE+1]]:17: error: 'Create' needs a parameter, since it constructs a value
    constructor Create;
    // CHECK: :[[#@LINE+1]]:16: error: 'Destroy' cannot be a destructor in this kind of type
    destructor Destroy;
    // CHECK: :[[#@LINE+1]]:15: error: only a class method can be static
    procedure Instance; static;
    // CHECK: :[[#@LINE+1]]:23: error: 'Start' must be the only one of its kind, with no parameters, and not in a helper
    class constructor Start(X: Byte);
  // CHECK: :[[#@LINE+1]]:3: error: this kind of type has no 'protected' section
  protected
  end;
  TParent = object
    // CHECK: :[[#@LINE+1]]:5: note: that member is declared here
    Size: Byte;
    procedure Grow;
  end;
  THeir = object(TParent)
    // CHECK: :[[#@LINE+1]]:5: error: 'Size' is already a member of 'TParent'
    Size: Word;
  end;
  TOperand = class
    // CHECK: :[[#@LINE+1]]:20: error: 'operator +' is an operator, which only a record can have
    class operator +(A, B: TOperand): Byte;
  end;
  TByteHelper = type helper for Byte end;
  // CHECK: :[[#@LINE+1]]:46: error: the parent helper extends 'Byte'
  TWordHelper = type helper(TByteHelper) for Word end;
var
  // CHECK: :[[#@LINE+1]]:11: error: a helper is not the type of any value
  Helper: TByteHelper;
  Anonymous: record
    // CHECK: :[[#@LINE+1]]:5: error: a local or anonymous record cannot have constants
    const Limit = 1;
  end;
procedure TParent.Grow;
var
  // CHECK: :[[#@LINE+1]]:3: error: 'Size' is already a member of 'TParent'
  Size: Byte;
type
  TLocal = record
    // CHECK: :[[#@LINE+1]]:5: error: a local or anonymous record cannot have class variables
    class var Count: Byte;
  end;
begin
end;
begin
end.
