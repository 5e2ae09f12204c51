"""Prints a random Pascal program full of classes, interfaces and exceptions.

Usage: random_program.py SEED. The program always ends, touches no freed
memory, and prints a hash of all that it did. No statement depends on the order
in which operands are evaluated, so Free Pascal prints the same.
"""

import random
import sys
from dataclasses import dataclass, field, replace

METHODS, ROUTINES, STEPS = 4, 4, 10
LOCALS = """var A, B, T0, T1, T2: TNode; X, I0, I1, I2: LongInt; Text: string;
  Port: IPort; Wide: IWide; Kind: TKind; Bound: TBound; List: array of TNode;"""
PARAMETERS = "(N: LongInt; Other: TNode): LongInt"


@dataclass
class Class:
    name: str
    parent: "Class | None"
    overrides: list[int] = field(default_factory=list)


@dataclass
class Scope:
    """What a statement may use. Calls go only to higher ranks, so they end."""

    rank: int
    # Objects that may be freed later, and so are never stored.
    borrowed: list[str]
    inherited: int | None = None
    depth: int = 0
    in_loop: bool = False
    in_finally: bool = False
    in_handler: bool = False


class Generator:
    def __init__(self) -> None:
        self.classes = [Class("TNode", None, list(range(METHODS)))]
        for n in range(random.randrange(2, 12)):
            self.classes.append(Class(
                f"TNode{n}", random.choice(self.classes),
                random.sample(range(METHODS), random.randrange(METHODS))))
        self.made = random.sample(self.classes,
                                  random.randint(1, len(self.classes)))
        self.faults = random.random() < 0.5
        # Leaving features out lets the analyses prove more.
        everything = [getattr(self, name) for name in dir(self)
                      if name.startswith("do_")]
        self.statements = [self.do_call, self.do_store, *random.sample(
            everything, random.randint(4, len(everything)))]

    def klass(self) -> str:
        return random.choice(self.classes).name

    def number(self) -> str:
        constant = random.randrange(100)
        return random.choice(["X", "N", f"{constant}", f"(X xor {constant})",
                              "LongInt(Hash and 255)"])

    def condition(self) -> str:
        return f"Odd((Hash shr {random.randrange(16)}) + Byte({self.number()}))"

    def lasting(self) -> str:
        return random.choice(["A", "B", "First", "Second", "Pair.Node",
                              f"Table[Byte({self.number()}) and 3]"])

    def node(self, scope: Scope) -> str:
        return random.choice([self.lasting(), *scope.borrowed])

    def guard(self, node: str, statement: str) -> str:
        if self.faults and random.random() < 0.4:
            return statement
        return f"if {node} <> nil then begin {statement} end;"

    def block(self, scope: Scope, **changes: bool) -> str:
        inner = replace(scope, depth=scope.depth + 1)
        for name, value in changes.items():
            setattr(inner, name, value)
        if inner.depth > 3:
            return f"Note({self.number()});"
        return "\n".join(random.choice(self.statements)(inner)
                         for _ in range(random.randint(1, 6 - inner.depth)))

    def call(self, scope: Scope, node: str) -> str:
        if scope.rank >= METHODS:
            return self.guard(node, f"Note({node}.Value);")
        method = random.randrange(scope.rank, METHODS)
        return self.guard(node, f"X := {node}.M{method}({self.number()}, "
                          f"{self.node(scope)}); Note(X);")

    def do_call(self, scope: Scope) -> str:
        return self.call(scope, self.node(scope))

    def do_store(self, scope: Scope) -> str:
        source = random.choice([
            self.lasting(), "nil",
            *[f"{random.choice(self.made).name}.Create(N)"] * 3])
        target = random.choice(["A", "B", "First", "Second", "Pair.Node",
                                f"Table[{random.randrange(4)}]"])
        return f"{target} := {source};"

    def do_field(self, scope: Scope) -> str:
        node = self.node(scope)
        return self.guard(node, random.choice([
            f"{node}.Value := {self.number()};", f"Note({node}.Value);",
            f"{node}.Link := {self.lasting()};",
            f"A := {node}.Link; Note(Ord(A = nil));",
            f"{node}.Name := Text;", f"Text := {node}.Name; NoteText(Text);",
            f"{node}.Held := Port;", f"Port := {node}.Held; UsePort(Port);"]))

    def do_inherited(self, scope: Scope) -> str:
        if scope.inherited is None:
            return "Note(X);"
        return f"X := inherited M{scope.inherited}(X, {self.node(scope)});"

    def do_routine(self, scope: Scope) -> str:
        if scope.rank > 0 or "Self" in scope.borrowed:
            return "Swap(A, B);"
        return f"X := R{random.randrange(ROUTINES)}(X, {self.node(scope)});"

    def do_test(self, scope: Scope) -> str:
        node = f"TNode({self.node(scope)})"
        arms = []
        for _ in range(random.randint(1, 4)):
            klass = self.klass()
            cast = random.choice([f"({node} as {klass})", f"{klass}({node})"])
            arms.append(f"if {node} is {klass} then begin "
                        f"Note({random.randrange(99)}); "
                        f"{self.call(scope, cast)} end")
        return " else ".join(arms) + f" else begin {self.block(scope)} end;"

    def do_checked_cast(self, scope: Scope) -> str:
        if not self.faults:
            return f"Note(Ord(TNode({self.node(scope)}) is Kind));"
        return f"B := {self.lasting()} as {random.choice([self.klass(), 'Kind'])};"

    def do_class_reference(self, scope: Scope) -> str:
        node = self.node(scope)
        return random.choice([
            f"Kind := {random.choice(self.made).name};",
            self.guard(node, f"Kind := TKind({node}.ClassType); Note(Kind.Id);"),
            "if Kind <> TNode then Kind := TKind(Kind.ClassParent);",
            "A := Kind.Create(X);", "Note(Kind.Id);",
            f"Note(Ord(Kind.InheritsFrom({self.klass()})));"])

    def do_hidden_store(self, scope: Scope) -> str:
        return random.choice([
            "Move(A, Second, SizeOf(A));", "Pair.Raw := Pointer(B);",
            "Spot := @First; Spot^ := A;", "Copied := Pair; B := Copied.Node;",
            "SetLength(List, 2); List[X and 1] := A; B := List[N and 1];"])

    def do_temporary(self, scope: Scope) -> str:
        name = f"T{scope.depth - 1}"
        inner = replace(scope, borrowed=[*scope.borrowed, name, name])
        return (f"{name} := {random.choice(self.made).name}.Create(X);\n"
                f"try {self.block(inner, in_handler=False)}"
                f" finally {name}.Free end;")

    def do_method_pointer(self, scope: Scope) -> str:
        if scope.rank >= METHODS:
            return "Note(N);"
        node = self.node(scope)
        method = random.randrange(scope.rank, METHODS)
        return (f"if {node} <> nil then begin Bound := @{node}.M{method};"
                " X := Bound(X, A) end;")

    def do_interface(self, scope: Scope) -> str:
        return random.choice([
            f"Port := TPort{random.randrange(3)}.Create;", "Port := nil;",
            "Shared := Port;", "Port := Shared;", "UsePort(Port);",
            "if Port is IWide then begin Wide := Port as IWide;"
            " Note(Wide.Width) end;", "if Wide <> nil then Port := Wide;",
            "if Port is TPort1 then Note((Port as TPort1).Width);"])

    def do_text(self, scope: Scope) -> str:
        return random.choice([
            "Text := Text + Chr(65 + X and 15);", "Title := Text;",
            "Text := Copy(Title + Text, 2, 9);", "NoteText(Text);",
            "if Text <> '' then Text[1] := 'x'; NoteText(Title);"])

    def do_if(self, scope: Scope) -> str:
        return (f"if {self.condition()} then begin {self.block(scope)} end "
                f"else begin {self.block(scope)} end;")

    def do_loop(self, scope: Scope) -> str:
        return (f"for I{scope.depth - 1} := 0 to X and 1 do begin "
                f"{self.block(scope, in_loop=True)} end;")

    def do_jump(self, scope: Scope) -> str:
        jumps = [] if scope.in_finally else ["Exit(X)"]
        jumps += ["Break", "Continue"] if scope.in_loop else []
        return f"if {self.condition()} then {random.choice(jumps or [''])};"

    def do_raise(self, scope: Scope) -> str:
        what = random.choice(["EFirst.Create", "ESecond.Create",
                              *([""] if scope.in_handler else [])])
        return f"if {self.condition()} then raise {what};"

    def do_except(self, scope: Scope) -> str:
        handler = self.block(scope, in_handler=True)
        if random.random() < 0.6:
            handler = (f"on {random.choice(['EFirst', 'ESecond', 'EFault'])}"
                       f" do begin {handler} end;")
        return (f"try {self.block(scope, in_handler=False)}\n"
                f"except {handler} end; Note(X);")

    def do_finally(self, scope: Scope) -> str:
        clean_up = self.block(scope, in_finally=True, in_loop=False,
                              in_handler=False)
        return (f"try {self.block(scope, in_handler=False)}\n"
                f"finally Note(X); {clean_up} end;")

    def define(self, heading: str, scope: Scope) -> str:
        start = random.choice(["A := First; B := Second;", "A := nil; B := nil;"])
        return (f"function {heading}{PARAMETERS};\n{LOCALS}\nbegin\n"
                f"Note({random.randrange(1000)}); X := N; Result := N;"
                " Dec(Fuel); if Fuel < 0 then Exit;\n"
                f"{start} Text := ''; Kind := {self.made[0].name};\n"
                f"{self.block(scope)}\nResult := X\nend;")

    def declare(self, klass: Class) -> str:
        if not klass.parent:
            return ""
        methods = "".join(f"  function M{n}{PARAMETERS}; override;\n"
                          for n in klass.overrides)
        return (f"{klass.name} = class({klass.parent.name})\n"
                f"  Own{klass.name}: array[0..{random.randrange(5)}] of Word;\n"
                f"{methods}  class function Id: LongInt; override;\nend;")

    def print(self) -> None:
        print(TYPES)
        for n in range(METHODS):
            print(f"  function M{n}{PARAMETERS}; virtual;")
        print("end;", *map(self.declare, self.classes), SUPPORT, sep="\n")
        for number, klass in enumerate(self.classes):
            print(f"class function {klass.name}.Id: LongInt;"
                  f" begin Result := {number} end;")
            for n in klass.overrides:
                print(self.define(f"{klass.name}.M{n}", Scope(
                    n + 1, ["Self", "Other"], n if klass.parent else None)))
        for n in range(ROUTINES):
            print(self.define(f"R{n}", Scope(1, ["Other"])))
        for n in range(STEPS):
            print(self.define(f"Step{n}", Scope(0, [])))
        print("var Turn: LongInt;\nbegin")
        if self.faults:
            print("ErrorProc := @RaiseFault;")
        print("for Turn := 1 to 5 do begin")
        for n in range(STEPS):
            print(f"Fuel := 200; try Note(Step{n}(Turn, nil)) except Note(-1)"
                  f" end; WriteLn({n}, ' ', Hash, ' ', Live);")
        print("end\nend.")


TYPES = """{$mode objfpc}{$H+}
type
EFirst = class end;
ESecond = class(EFirst) end;
EFault = class end;
IPort = interface ['{00000001-0000-0000-0000-000000000000}']
  function Get: LongInt;
end;
IWide = interface(IPort) ['{00000002-0000-0000-0000-000000000000}']
  function Width: LongInt;
end;
TPort0 = class(TInterfacedObject, IPort)
  Calls: LongInt;
  constructor Create;
  destructor Destroy; override;
  function Get: LongInt; virtual;
end;
TPort1 = class(TPort0, IWide)
  function Width: LongInt;
end;
TPort2 = class(TPort1)
  function Get: LongInt; override;
end;
TNode = class
  Value: LongInt; Link: TNode; Name: string; Held: IPort;
  constructor Create(N: LongInt); virtual;
  destructor Destroy; override;
  class function Id: LongInt; virtual;"""

SUPPORT = """TKind = class of TNode;
TBound = function(N: LongInt; Other: TNode): LongInt of object;
TPair = record case Boolean of False: (Node: TNode); True: (Raw: Pointer) end;
var
  Hash: LongWord; Fuel, Live: LongInt; First, Second: TNode; Spot: ^TNode;
  Table: array[0..3] of TNode; Pair, Copied: TPair; Shared: IPort; Title: string;
procedure Note(N: LongInt);
begin Hash := LongWord(QWord(Hash) * 31 + LongWord(N) + Hash shr 20) end;
procedure NoteText(const Text: string);
var C: Char;
begin for C in Text do Note(Ord(C)) end;
procedure UsePort(Port: IPort);
begin if Port <> nil then Note(Port.Get) end;
procedure Swap(var A, B: TNode);
var Kept: TNode;
begin Kept := A; A := B; B := Kept end;
procedure RaiseFault(Code: LongInt; Address: CodePointer; Frame: Pointer);
begin Note(Code); raise EFault.Create end;
constructor TPort0.Create; begin Inc(Live) end;
destructor TPort0.Destroy; begin Dec(Live) end;
function TPort0.Get: LongInt; begin Inc(Calls); Result := Calls end;
function TPort1.Width: LongInt; begin Result := Get + 100 end;
function TPort2.Get: LongInt; begin Result := inherited Get * 7 end;
constructor TNode.Create(N: LongInt); begin Value := N + Id end;
destructor TNode.Destroy; begin Note(Value) end;"""

random.seed(int(sys.argv[1]))
Generator().print()
