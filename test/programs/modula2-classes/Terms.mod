IMPLEMENTATION MODULE Terms;
FROM Storage IMPORT ALLOCATE;

TYPE
  Term = POINTER TO Leaf;
  CLASS Leaf;
    value : INTEGER;
    VIRTUAL PROCEDURE Evaluate(VAR visitor : Visitor) : INTEGER;
  END Leaf;
  CLASS Division (Leaf);
    left, right : Term;
    VIRTUAL PROCEDURE Evaluate(VAR visitor : Visitor) : INTEGER;
  END Division;

CLASS IMPLEMENTATION Visitor;
  VIRTUAL PROCEDURE Number(value : INTEGER);
  END Number;
END Visitor;
CLASS IMPLEMENTATION Leaf;
  VIRTUAL PROCEDURE Evaluate(VAR visitor : Visitor) : INTEGER;
  BEGIN visitor.Number(value); RETURN value END Evaluate;
END Leaf;
CLASS IMPLEMENTATION Division;
  VIRTUAL PROCEDURE Evaluate(VAR visitor : Visitor) : INTEGER;
  BEGIN
    RETURN left^.Evaluate(visitor) DIV right^.Evaluate(visitor)
  EXCEPT
    RETURN -1
  END Evaluate;
END Division;

PROCEDURE Constant(value : INTEGER) : Term;
VAR term : Term;
BEGIN NEW(term); term^.value := value; RETURN term END Constant;

PROCEDURE Quotient(left, right : Term) : Term;
VAR term : POINTER TO Division;
BEGIN NEW(term); term^.left := left; term^.right := right; RETURN term END Quotient;

PROCEDURE Value(term : Term; VAR visitor : Visitor) : INTEGER;
BEGIN RETURN term^.Evaluate(visitor) END Value;

PROCEDURE IsLeaf(term : Term) : BOOLEAN;
BEGIN RETURN NOT (term IS Division) END IsLeaf;
END Terms.
