{ Stands in for a file of assembler: the portable routines serve instead. }
