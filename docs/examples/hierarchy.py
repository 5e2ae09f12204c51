#!/usr/bin/env python3
"""Print a Pascal program that spends its time in type tests.

Below its root class hang WIDTH chains of DEPTH classes each. It tests objects of
random classes against eight classes, from the top of a chain to the bottom, and
adds up the answers without a branch.
"""

import argparse
import random

OBJECTS, TESTS = 1024, 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("depth", type=int)
    parser.add_argument("width", type=int)
    parser.add_argument("--rounds", type=int, default=10_000,
                        help=f"each makes {OBJECTS * TESTS} tests")
    options = parser.parse_args()
    if min(options.depth, options.width, options.rounds) < 1:
        parser.error("the numbers must be positive")
    random.seed(1)

    def name(chain: int, level: int) -> str:
        return f"T{chain}_{level}" if level >= 0 else "TRoot"

    places = [(c, n) for c in range(options.width) for n in range(options.depth)]
    tested = [
        name(random.randrange(options.width), test * options.depth // TESTS)
        for test in range(TESTS)
    ]
    print("{$mode objfpc}\ntype\n  TRoot = class end;")
    for chain, level in places:
        print(f"  {name(chain, level)} = class({name(chain, level - 1)}) end;")
    print(f"const\n  Kinds: array[0..{len(places) - 1}] of TClass = (")
    print(",\n".join(f"    {name(*place)}" for place in places) + ");")
    answers = " +\n        ".join(
        f"Ord(Item is {klass}) shl {bit}" for bit, klass in enumerate(tested)
    )
    print(f"""var
  Items: array[1..{OBJECTS}] of TObject;
  Item: TObject;
  Turn, Index: LongInt;
  Sum: QWord = 0;
begin
  RandSeed := 1;
  for Index := 1 to {OBJECTS} do
    Items[Index] := Kinds[Random({len(places)})].Create;
  for Turn := 1 to {options.rounds} do
    for Index := 1 to {OBJECTS} do
    begin
      Item := Items[Index];
      Sum := Sum + QWord({answers});
    end;
  WriteLn(Sum);
end.""")


if __name__ == "__main__":
    main()
