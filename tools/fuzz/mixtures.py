"""Programs that give any kind of operand to any operator, routine or declaration.

Most are wrong, in ways that changing one token of a test seldom is. In a form,
E stands for an expression, T for a type, F for a routine and O for an operator.
"""

import random
import re
from dataclasses import dataclass


@dataclass
class Language:
    program: str
    declarations: str
    statements: str
    expressions: str
    operands: str
    types: str
    routines: str
    operators: str


PASCAL = Language(
    program="""{$mode MODE} {$modeswitch advancedrecords} {$modeswitch nestedprocvars}
{$modeswitch typehelpers} {$modeswitch arrayoperators} {$RANGE}
type En = (e0, e1, e2); St = set of En; Big = set of Char; Ar = array[1..3] of Word;
  Dy = array of string; Ch = array[0..3] of Char; Sh = string[5]; Su = -3..3;
  Bits = bitpacked array[0..9] of Boolean; Pr = procedure(A: Byte);
  Fn = function: Byte; Me = procedure of object; Ne = procedure is nested;
  Re = record A: Byte; S: string; function M: Byte; end; Pt = ^Re; Em = record end;
  Ob = object A: Byte; constructor Init; procedure M; virtual; end; Po = ^Ob;
  It = interface ['{00000000-0000-0000-0000-000000000001}'] procedure M; end;
  Cl = class(TInterfacedObject, It) A: Byte; S: string; procedure M; virtual;
    class function K: Byte; function Get(I: Byte): Byte;
    property P: Byte read A write A; property Q[I: Byte]: Byte read Get; default; end;
  Cr = class of Cl; Fi = file of Byte; He = type helper for Word function M: Byte; end;
function Re.M: Byte; begin end; constructor Ob.Init; begin end;
procedure Ob.M; begin end; procedure Cl.M; begin end; function He.M: Byte; begin end;
class function Cl.K: Byte; begin end; function Cl.Get(I: Byte): Byte; begin end;
procedure Pv(var A); begin end; procedure Pc(const A); begin end;
procedure Pa(const A: array of const); begin end; function Fs: string; begin end;
procedure Pw(var A: array of Word); begin end; function Fr: Re; begin end;
procedure Pz(out A: string; B: Double = 1); begin end;
procedure Px(A: PChar); cdecl; varargs; external; procedure P0; begin end;
const Text1 = 'ab'; Set1 = [1, 2]; Typed: Ar = (1, 2, 3);
var i: LongInt; q: QWord; w: Word; b: Boolean; c: Char; wc: WideChar; x: Double;
  cu: Currency; s: AnsiString; us: UnicodeString; ss: Sh; p: Pointer; pch: PChar;
  e: En; z: St; bg: Big; a: Ar; d: Dy; cs: Ch; bt: Bits; pp: Pr; ff: Fn; mm: Me;
  nn: Ne; r: Re; pr1: Pt; o: Ob; n: It; k: Cl; kr: Cr; t: Text; f: Fi; uf: file;
function Test(var u; oa: array of Word; const ca: array of const): Byte;
  procedure Inner; begin end;
  DECLARATION
begin STATEMENT end;
begin Test(i, a, []) end.""",
    declarations="""const N1 = E;|const N1: T = E;|var N1: T = E;|type N1 = T;
|var N1: T absolute E;|const N1: T = (E, E, E);|const N1: T = (A: E; S: E);
|type N1 = E..E;|var N1: array[T] of T;|var N1: set of T;|var N1: file of T;
|var N1: string[E];|var N1: (N2 = E, N3);|var N1: ^T;|type N1 = type T;
|procedure N1(A: T = E); begin end;|function N1(A: T): T; cdecl; begin Exit(E) end;
|var N1: bitpacked record A: T; B: T end;|var N1: record case T of E: (A: T) end;
|var N1: object(T) end;|var N1: bitpacked array[T] of T;|var N1: T;""",
    statements="""E := E|E := E|E += E|E|F(E)|F(E, E)|F(E, E, E)|F(E, E, E, E)|F
|Write(E)|Write(E:E:E)|Str(E:E, E)|if E then|for E := E to E do|for E in E do
|with E do A := E|case E of E: ; E..E: end|raise E|raise E at E, E|New(E, Init)
|Pc(E)|Pa([E, E])|Px(E, E)|try except on T do end|Pc(N1)|N1 := E|E := N1
|Pc(TypeInfo(T))""",
    expressions="""E O E|E O E|(E)|-E|not E|@E|E^|E[E]|E[E, E]|E[E..E]|E(E)|E()|T(E)
|T(E)|F(E)|F(E, E)|F(T)|[E]|[E..E]|E.A|E.M|E.P|E.K|E.Create|E is T|E as T|T""",
    operands="""i q w b c wc x cu s us ss p pch e z bg a d cs bt pp ff mm nn r pr1 o
n k kr t f uf u oa ca 0 1 -1 300 High(Int64) High(QWord) 1.5 1e4000 'a' 'ab' '' #300
nil [] e1 True Text1 Set1 Typed Fs Fr P0 Inner Test k.P k[1] k.M bt[1] s[1] d[0]
(s+s) Missing Cl Variant(i) PVariant(p)^ PVariant(p)^[1]""",
    types="""Byte Int64 QWord Boolean LongBool Char WideChar Single Extended
Currency Comp string UnicodeString ShortString Pointer PChar En St Big Ar Dy Ch Sh
Su Bits Pr Fn Me Ne Re Pt Em Ob Po It Cl Cr Fi He Text TMethod TGuid Variant Missing""",
    routines="""Abs Addr Aligned Assert Assigned BitSizeOf Chr Concat Copy Dec
Default Delete Dispose Exclude Exit Finalize GetTypeKind High Inc Include Initialize
Insert IsManagedType Length Low New Ofs Ord Pack Pred Read ReadLn ReadStr Reset
Rewrite Seg SetLength SetString SetTextBuf SizeOf Slice Sqr Sqrt Str Succ TypeInfo
TypeOf Unaligned Unpack Val Write WriteStr Pi Sin Round Trunc Ln Hi Lo Odd Ptr
RolByte SarInt64 PopCnt Swap Pos Move FillChar Pv Pc Pa Pw Pz Px""",
    operators="+ - * / div mod and or xor shl shr = <> < >= in ** ><",
)

MODULA2 = Language(
    program="""MODULE Mixture;
FROM SYSTEM IMPORT ADDRESS, BYTE, WORD, ADR, ADDADR, DIFADR, MAKEADR, CAST, ROTATE,
  SHIFT, TSIZE;
FROM Storage IMPORT ALLOCATE, DEALLOCATE;
TYPE En = (e0, e1, e2); St = SET OF En; Big = SET OF CHAR; Su = [-3..3];
  Ar = ARRAY [1..3] OF INTEGER; Ch = ARRAY [0..3] OF CHAR; Em = RECORD END;
  Re = RECORD A : CHAR; CASE G : BOOLEAN OF TRUE : S : REAL ELSE END END;
  Pt = POINTER TO Re; Fn = PROCEDURE () : INTEGER; Pk = PACKEDSET OF [0..7];
CLASS Cl; A : INTEGER; VIRTUAL PROCEDURE M() : INTEGER; END Cl;
CLASS IMPLEMENTATION Cl;
  VIRTUAL PROCEDURE M() : INTEGER; BEGIN RETURN 1 END M;
END Cl;
TYPE Pl = POINTER TO Cl;
CONST Text1 = 'ab'; Set1 = {1, 2}; Typed = Ar{1, 2, 3};
VAR i : INTEGER; w : CARDINAL; q : LONGINT; b : BOOLEAN; c : CHAR; x : REAL; e : En;
  cx : COMPLEX; p : ADDRESS; z : St; bg : Big; bs : BITSET; a : Ar; cs : Ch; r : Re;
  pr : Pt; ff : Fn; k : Cl; pk : Pl; y : BYTE; wd : WORD;
PROCEDURE Pv(VAR A : ARRAY OF BYTE); END Pv;
PROCEDURE Pc(A : ARRAY OF WORD); END Pc;
PROCEDURE Pa(A : ARRAY OF CHAR); END Pa;
PROCEDURE Pm(A : ARRAY OF ARRAY OF INTEGER); END Pm;
PROCEDURE Pw(A : WORD; VAR B : Cl); END Pw;
PROCEDURE Fr() : Re; BEGIN RETURN r END Fr;
PROCEDURE Test(oa : ARRAY OF INTEGER; VAR os : ARRAY OF CHAR) : INTEGER;
  PROCEDURE Inner() : INTEGER; BEGIN RETURN i END Inner;
  DECLARATION
BEGIN STATEMENT; RETURN 0 END Test;
BEGIN i := Test(a, cs) END Mixture.""",
    declarations="""CONST N1 = E;|TYPE N1 = T;|VAR N1 : [E..E];|VAR N1 : T[E..E];
|VAR N1 : ARRAY T OF T;|VAR N1 : SET OF T;|VAR N1 : PACKEDSET OF T;|VAR N1 [E] : T;
|VAR N1 : RECORD CASE A : T OF E..E : B : T END END;|CLASS N1 (T); END N1;
|VAR N1 : T;|PROCEDURE N1(A : T) : T; BEGIN RETURN E END N1;|VAR N1 : POINTER TO T;""",
    statements="""E := E|E := E|E|F(E)|F(E, E)|F(E, E, E)|F|IF E THEN END|RETURN E
|Pv(E)|FOR i := E TO E BY E DO END|WITH E DO A := E END|CASE E OF E : ! E..E : END
|Pc(E)|Pc(N1)|N1 := E|i := ORD(E)|IF E O E THEN END""",
    expressions="""E O E|E O E|(E)|(-E)|NOT E|E^|E[E]|E[E, E]|E(E)|E()|T(E)|F(E)
|F(E, E)|F(T)|F(T, E)|{E}|T{E..E}|T{E, E, E}|T{E BY E}|T{}|E.A|E.M|E.M()|(E IS T)|T""",
    operands="""i w q b c x e cx p z bg bs a cs r pr ff k pk y wd oa os 0 1 300
MAX(LONGCARD) MIN(LONGINT) 1.5 1.0E300 'a' 'ab' '' 0C NIL e1 TRUE Text1 Set1 Typed
Fr Fr() Inner Missing CMPLX(1.0,2.0)""",
    types="""INTEGER CARDINAL LONGINT SHORTCARD BOOLEAN CHAR REAL LONGREAL COMPLEX
BITSET PROC ADDRESS BYTE WORD En St Big Su Ar Ch Em Re Pt Fn Pk Cl Pl Missing""",
    routines="""ABS ADDADR ADR CAP CAST CHR CMPLX DEC DIFADR DISPOSE EXCL FLOAT HALT
HIGH IM INC INCL INT LENGTH LFLOAT MAKEADR MAX MIN NEW ODD ORD RE ROTATE SHIFT SIZE
TRUNC TSIZE VAL Pv Pc Pa Pm Pw""",
    operators="+ - * / DIV MOD REM AND OR = # < >= IN",
)


def mixture(suffix: str, chance: random.Random) -> bytes:
    language = PASCAL if suffix == ".pas" else MODULA2

    def expand(forms: str, depth: int = 0) -> str:
        def fill(hole: re.Match[str]) -> str:
            if hole[0] == "E" and chance.random() < 0.4 / (1 + depth):
                return expand(language.expressions, depth + 1)
            words = {
                "E": language.operands,
                "T": language.types,
                "F": language.routines,
                "O": language.operators,
            }
            return chance.choice(words[hole[0]].split())

        return re.sub(r"\b[ETFO]\b", fill, chance.choice(forms.split("|")).strip())

    statement = expand(language.statements)
    declares = "N1" in statement or chance.random() < 0.15
    parts = {
        "MODE": chance.choice(["objfpc", "delphi"]),
        "RANGE": chance.choice(["R+,Q+", "R-"]),
        "DECLARATION": expand(language.declarations) if declares else "",
        "STATEMENT": statement if "N1" in statement or not declares else "",
    }
    holes = rf"\b({'|'.join(parts)})\b"
    return re.sub(holes, lambda hole: parts[hole[0]], language.program).encode()
