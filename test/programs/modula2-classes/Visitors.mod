(* Classes in an opaque type, with exceptions, and the contextual words as ordinary names. *)
MODULE Visitors;
FROM InOut IMPORT WriteInt, WriteLn;
FROM Terms IMPORT Constant, IsLeaf, Quotient, Term, Value, Visitor;

CLASS Printer (Visitor);
  VIRTUAL PROCEDURE Number(n : INTEGER);
END Printer;
CLASS IMPLEMENTATION Printer;
  VIRTUAL PROCEDURE Number(n : INTEGER);
  BEGIN WriteInt(n, 3) END Number;
END Printer;

VAR
  printer : Printer; quiet : Visitor; term : Term;
  CLASS, VIRTUAL, THIS, SELF, IS : INTEGER;
BEGIN
  term := Quotient(Constant(12), Constant(4));
  CLASS := Value(term, printer);
  VIRTUAL := Value(Quotient(term, Constant(0)), quiet);
  THIS := ORD(IsLeaf(term)); SELF := ORD(IsLeaf(Constant(1))); IS := ORD(IsLeaf(NIL));
  WriteInt(CLASS, 3); WriteInt(VIRTUAL, 3); WriteInt(THIS, 2); WriteInt(SELF + IS, 2); WriteLn
END Visitors.
