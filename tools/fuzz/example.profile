clsc-profile 1
program 0123456789abcdef
9	Program.TSquare	Program.Visit #0 call of Program.TShape.Sides
1	Program.TCircle	Program.Visit #2 test for Program.TCircle
total 10
