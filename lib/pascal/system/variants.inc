{ Variants. Unit Variants installs the manager that does their work. }

const
  vtInteger = 0;
  vtBoolean = 1;
  vtChar = 2;
  vtExtended = 3;
  vtString = 4;
  vtPointer = 5;
  vtPChar = 6;
  vtObject = 7;
  vtClass = 8;
  vtWideChar = 9;
  vtPWideChar = 10;
  vtAnsiString = 11;
  vtCurrency = 12;
  vtVariant = 13;
  vtInterface = 14;
  vtWideString = 15;
  vtInt64 = 16;
  vtQWord = 17;
  vtUnicodeString = 18;

  varEmpty = 0;
  varNull = 1;
  varSmallInt = 2;
  varInteger = 3;
  varSingle = 4;
  varDouble = 5;
  varCurrency = 6;
  varDate = 7;
  varOleStr = 8;
  varDispatch = 9;
  varError = 10;
  varBoolean = 11;
  varVariant = 12;
  varUnknown = 13;
  varDecimal = 14;
  varShortInt = 16;
  varByte = 17;
  varWord = 18;
  varLongWord = 19;
  varInt64 = 20;
  varQWord = 21;
  varWord64 = varQWord;
  varUInt64 = varQWord;
  varRecord = 36;
  varStrArg = $48;
  varUStrArg = $49;
  varString = $100;
  varAny = $101;
  varUString = $102;
  varTypeMask = $FFF;
  varArray = $2000;
  varByRef = $4000;

type
  TVarType = Word;
  TVarOp = (opAdd, opSubtract, opMultiply, opDivide, opIntDivide, opModulus,
    opShiftLeft, opShiftRight, opAnd, opOr, opXor, opCompare, opNegate, opNot,
    opCmpEq, opCmpNe, opCmpLt, opCmpLe, opCmpGt, opCmpGe, opPower);

  PVarArrayBound = ^TVarArrayBound;
  TVarArrayBound = record
    ElementCount, LowBound: LongInt;
  end;
  PVarArrayBoundArray = ^TVarArrayBoundArray;
  TVarArrayBoundArray = array[0..0] of TVarArrayBound;
  PVarArrayCoorArray = ^TVarArrayCoorArray;
  TVarArrayCoorArray = array[0..0] of LongInt;
  PVarArray = ^TVarArray;
  TVarArray = record
    DimCount, Flags: Word;
    ElementSize, LockCount: LongInt;
    Data: Pointer;
    Bounds: TVarArrayBoundArray;
  end;

  PVarData = ^TVarData;
  TVarData = packed record
    VType: TVarType;
    case Byte of
      0: (VWords: array[0..6] of Word);
      1: (VBytes: array[0..13] of Byte);
      2: (Res1: Word;
          case Byte of
            0: (VLongs: array[0..2] of LongInt);
            1: (Res2, Res3: Word;
                case TVarType of
                  varSmallInt: (VSmallInt: SmallInt);
                  varInteger: (VInteger: LongInt);
                  varSingle: (VSingle: Single);
                  varDouble: (VDouble: Double);
                  varCurrency: (VCurrency: Currency);
                  varDate: (VDate: TDateTime);
                  varOleStr: (VOleStr: PWideChar);
                  varDispatch: (VDispatch: Pointer);
                  varError: (VError: HResult);
                  varBoolean: (VBoolean: WordBool);
                  varUnknown: (VUnknown: Pointer);
                  varShortInt: (VShortInt: ShortInt);
                  varByte: (VByte: Byte);
                  varWord: (VWord: Word);
                  varLongWord: (VLongWord: DWord);
                  varInt64: (VInt64: Int64);
                  varQWord: (VQWord: QWord);
                  varWord64: (VWord64: QWord);
                  varString: (VString: Pointer);
                  varUString: (VUString: Pointer);
                  varAny: (VAny: Pointer);
                  varArray: (VArray: PVarArray);
                  varByRef: (VPointer: Pointer);
                  varRecord: (VRecord, PRecInfo: Pointer)));
  end;

type
  PVariant = ^Variant;
  POleVariant = ^OleVariant;

  PCallDesc = ^TCallDesc;
  TCallDesc = packed record
    CallType, ArgCount, NamedArgCount: Byte;
    ArgTypes: array[0..255] of Byte;
  end;
  PDispDesc = ^TDispDesc;
  TDispDesc = packed record
    DispID: LongInt;
    ResType: Byte;
    CallDesc: TCallDesc;
  end;

  PVariantManager = ^TVariantManager;
  TVariantManager = record
    VarToInt: function(const V: Variant): LongInt;
    VarToInt64: function(const V: Variant): Int64;
    VarToWord64: function(const V: Variant): QWord;
    VarToBool: function(const V: Variant): Boolean;
    VarToReal: function(const V: Variant): Extended;
    VarToTDateTime: function(const V: Variant): TDateTime;
    VarToCurr: function(const V: Variant): Currency;
    VarToPStr: procedure(var Dest; const V: Variant);
    VarToLStr: procedure(var Dest: AnsiString; const V: Variant);
    VarToWStr: procedure(var Dest: WideString; const V: Variant);
    VarToIntf: procedure(var Dest: IInterface; const V: Variant);
    VarToDisp: procedure(var Dest: IDispatch; const V: Variant);
    VarToDynArray: procedure(var Dest: Pointer; const V: Variant; Info: Pointer);
    VarFromBool: procedure(var Dest: Variant; const Source: Boolean);
    VarFromInt: procedure(var Dest: Variant; const Source: LongInt; const Range: LongInt);
    VarFromInt64: procedure(var Dest: Variant; const Source: Int64);
    VarFromWord64: procedure(var Dest: Variant; const Source: QWord);
    VarFromReal: procedure(var Dest: Variant; const Source: Extended);
    VarFromTDateTime: procedure(var Dest: Variant; const Source: TDateTime);
    VarFromCurr: procedure(var Dest: Variant; const Source: Currency);
    VarFromPStr: procedure(var Dest: Variant; const Source: ShortString);
    VarFromLStr: procedure(var Dest: Variant; const Source: AnsiString);
    VarFromWStr: procedure(var Dest: Variant; const Source: WideString);
    VarFromIntf: procedure(var Dest: Variant; const Source: IInterface);
    VarFromDisp: procedure(var Dest: Variant; const Source: IDispatch);
    VarFromDynArray: procedure(var Dest: Variant; const Source: Pointer; Info: Pointer);
    OleVarFromPStr: procedure(var Dest: OleVariant; const Source: ShortString);
    OleVarFromLStr: procedure(var Dest: OleVariant; const Source: AnsiString);
    OleVarFromVar: procedure(var Dest: OleVariant; const Source: Variant);
    OleVarFromInt: procedure(var Dest: OleVariant; const Source: Int64; const Range: ShortInt);
    VarOp: procedure(var Left: Variant; const Right: Variant; Op: TVarOp);
    CmpOp: function(const Left, Right: Variant; const Op: TVarOp): Boolean;
    VarNeg, VarNot, VarInit, VarClear, VarAddRef: procedure(var V: Variant);
    VarCopy: procedure(var Dest: Variant; const Source: Variant);
    VarCast, VarCastOle: procedure(var Dest: Variant; const Source: Variant; VarType: LongInt);
    DispInvoke: procedure(Dest: PVarData; var Source: TVarData; CallDesc: PCallDesc; Params: Pointer); cdecl;
    VarArrayRedim: procedure(var A: Variant; HighBound: SizeInt);
    VarArrayGet: function(const A: Variant; IndexCount: SizeInt; Indices: PLongInt): Variant; cdecl;
    VarArrayPut: procedure(var A: Variant; const Value: Variant; IndexCount: SizeInt; Indices: PLongInt); cdecl;
    WriteVariant: function(var F: Text; const V: Variant; Width: LongInt): Pointer;
    Write0Variant: function(var F: Text; const V: Variant): Pointer;
  end;

  { An item of an `array of const`. }
  PVarRec = ^TVarRec;
  TVarRec = record
    case VType: SizeInt of
      vtInteger: (VInteger: LongInt);
      vtBoolean: (VBoolean: Boolean);
      vtChar: (VChar: Char);
      vtExtended: (VExtended: PExtended);
      vtString: (VString: PShortString);
      vtPointer: (VPointer: Pointer);
      vtPChar: (VPChar: PChar);
      vtObject: (VObject: TObject);
      vtClass: (VClass: TClass);
      vtWideChar: (VWideChar: WideChar);
      vtPWideChar: (VPWideChar: PWideChar);
      vtAnsiString: (VAnsiString: Pointer);
      vtCurrency: (VCurrency: PCurrency);
      vtVariant: (VVariant: PVariant);
      vtInterface: (VInterface: Pointer);
      vtWideString: (VWideString: Pointer);
      vtInt64: (VInt64: PInt64);
      vtQWord: (VQWord: PQWord);
      vtUnicodeString: (VUnicodeString: Pointer);
  end;

var
  VarClearProc: procedure(var V: TVarData);
  VarAddRefProc: procedure(var V: TVarData);
  VarCopyProc: procedure(var Dest: TVarData; const Source: TVarData);
  VarToLStrProc: procedure(var Dest: AnsiString; const Source: TVarData);
  VarToWStrProc: procedure(var Dest: WideString; const Source: TVarData);
  DispCallByIDProc: CodePointer;

procedure GetVariantManager(var Manager: TVariantManager);
procedure SetVariantManager(const Manager: TVariantManager);
function Unassigned: Variant;
function Null: Variant;
procedure VarCast(var Dest: Variant; const Source: Variant; VarType: LongInt);
procedure VarArrayRedim(var A: Variant; HighBound: SizeInt);
function VarArrayGet(const A: Variant; const Indices: array of LongInt): Variant;
procedure VarArrayPut(var A: Variant; const Value: Variant; const Indices: array of LongInt);

operator :=(const Source: Byte): Variant;
operator :=(const Source: ShortInt): Variant;
operator :=(const Source: Word): Variant;
operator :=(const Source: SmallInt): Variant;
operator :=(const Source: DWord): Variant;
operator :=(const Source: LongInt): Variant;
operator :=(const Source: QWord): Variant;
operator :=(const Source: Int64): Variant;
operator :=(const Source: Boolean): Variant;
operator :=(const Source: Char): Variant;
operator :=(const Source: WideChar): Variant;
operator :=(const Source: ShortString): Variant;
operator :=(const Source: AnsiString): Variant;
operator :=(const Source: UTF8String): Variant;
operator :=(const Source: WideString): Variant;
operator :=(const Source: UnicodeString): Variant;
operator :=(const Source: Double): Variant;
operator :=(const Source: Currency): Variant;
operator :=(const Source: TDateTime): Variant;
operator :=(const Source: IInterface): Variant;
operator :=(const Source: IDispatch): Variant;

operator :=(const Source: Variant): Byte;
operator :=(const Source: Variant): ShortInt;
operator :=(const Source: Variant): Word;
operator :=(const Source: Variant): SmallInt;
operator :=(const Source: Variant): DWord;
operator :=(const Source: Variant): LongInt;
operator :=(const Source: Variant): QWord;
operator :=(const Source: Variant): Int64;
operator :=(const Source: Variant): Boolean;
operator :=(const Source: Variant): WordBool;
operator :=(const Source: Variant): LongBool;
operator :=(const Source: Variant): Single;
operator :=(const Source: Variant): Double;
operator :=(const Source: Variant): Real;
operator :=(const Source: Variant): Comp;
operator :=(const Source: Variant): Currency;
operator :=(const Source: Variant): TDateTime;
operator :=(const Source: Variant): ShortString;
operator :=(const Source: Variant): AnsiString;
operator :=(const Source: Variant): WideString;
operator :=(const Source: Variant): IInterface;
operator :=(const Source: Variant): IDispatch;
operator :=(const Source: Variant): UnicodeString;
operator :=(const Source: Variant): UTF8String;
operator :=(const Source: Variant): Char;
operator :=(const Source: Variant): WideChar;
{$ifdef FPC_HAS_TYPE_EXTENDED}
operator :=(const Source: Extended): Variant;
operator :=(const Source: Variant): Extended;
{$endif}

{ OLE has fewer types. Any other value converts as for a Variant. }
operator :=(const Source: Byte): OleVariant;
operator :=(const Source: ShortInt): OleVariant;
operator :=(const Source: Word): OleVariant;
operator :=(const Source: SmallInt): OleVariant;
operator :=(const Source: DWord): OleVariant;
operator :=(const Source: LongInt): OleVariant;
operator :=(const Source: QWord): OleVariant;
operator :=(const Source: Int64): OleVariant;
operator :=(const Source: AnsiString): OleVariant;
operator :=(const Source: UnicodeString): OleVariant;
