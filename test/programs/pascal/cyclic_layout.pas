{ Types that refer to each other through classes are each laid out in full. }
program CyclicLayout;
{$mode objfpc}
type
  TNode = class;
  TLeaf = class;
  TLinks = record Parent: TNode; Leaves: array[0..1] of TLeaf; Count: LongInt end;
  TNode = class
    Links: TLinks;
    Last: TLeaf;
    Weight: LongInt;
  end;
  TLeaf = class(TNode)
    Value: LongInt;
  end;
const
  LinksSize = SizeOf(TLinks);
var
  Leaf: TLeaf;
begin
  Leaf := TLeaf.Create;
  Leaf.Value := 1;
  Leaf.Weight := 2;
  Leaf.Links.Count := 3;
  Leaf.Links.Parent := Leaf;
  Leaf.Last := nil;
  WriteLn(Leaf.Value, Leaf.Weight, Leaf.Links.Count, ' ', Leaf.Links.Parent = Leaf);
  WriteLn(LinksSize div SizeOf(Pointer), ' ', TLeaf.InstanceSize > TNode.InstanceSize);
  Leaf.Free;
end.
