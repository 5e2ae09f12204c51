// Exercises double dispatch and dynamic_cast chains: visitors lay out and index
// a document tree.
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

constexpr int Documents = 44;
constexpr int Passes = 100;
static const std::string Words[] = {"a",      "the",      "page",
                                    "margin", "document", "typesetting"};

struct Visitor;
struct Node {
  virtual ~Node() = default;
  virtual void accept(Visitor &v) = 0;
};
struct Text : Node {
  std::string content;
  explicit Text(std::string c) : content(std::move(c)) {}
  void accept(Visitor &v) override;
};
struct Link : Text {
  using Text::Text;
  int target = 0;
  void accept(Visitor &v) override;
};
struct Image : Node {
  int height;
  explicit Image(int h) : height(h) {}
  void accept(Visitor &v) override;
};
struct Container : Node {
  std::vector<std::unique_ptr<Node>> children;
  void add(std::unique_ptr<Node> node) { children.push_back(std::move(node)); }
};
struct Paragraph : Container {
  void accept(Visitor &v) override;
};
struct Section : Container {
  void accept(Visitor &v) override;
};

struct Visitor {
  virtual ~Visitor() = default;
  void visitChildren(Container &node) {
    for (auto &child : node.children)
      child->accept(*this);
  }
  virtual void visitText(Text &) {}
  virtual void visitLink(Link &node) { visitText(node); }
  virtual void visitImage(Image &) {}
  virtual void visitParagraph(Paragraph &node) { visitChildren(node); }
  virtual void visitSection(Section &node) { visitChildren(node); }
};
struct Layout : Visitor {
  int width = 0, column = 0, lines = 0;
  void visitText(Text &node) override {
    int length = int(node.content.size());
    if (column + length > width) {
      ++lines;
      column = 0;
    }
    column += length + 1;
  }
  void visitImage(Image &node) override {
    lines += node.height;
    column = 0;
  }
  void visitParagraph(Paragraph &node) override {
    column = 4;
    Visitor::visitParagraph(node);
    ++lines;
  }
};
struct Indexer : Visitor {
  int depth = 0, hash = 0;
  void visitLink(Link &node) override {
    hash = (hash * 33 + node.target + depth) & 0xFFFFF;
  }
  void visitSection(Section &node) override {
    ++depth;
    Visitor::visitSection(node);
    --depth;
  }
};

void Text::accept(Visitor &v) { v.visitText(*this); }
void Link::accept(Visitor &v) { v.visitLink(*this); }
void Image::accept(Visitor &v) { v.visitImage(*this); }
void Paragraph::accept(Visitor &v) { v.visitParagraph(*this); }
void Section::accept(Visitor &v) { v.visitSection(*this); }

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static int weight(Node *node) {
  if (auto *link = dynamic_cast<Link *>(node))
    return link->target & 15;
  if (auto *text = dynamic_cast<Text *>(node))
    return int(text->content.size());
  if (auto *image = dynamic_cast<Image *>(node))
    return 10 * image->height;
  auto &box = dynamic_cast<Container &>(*node);
  int result = dynamic_cast<Section *>(&box) != nullptr;
  for (auto &child : box.children)
    result += weight(child.get());
  return result;
}

static std::unique_ptr<Node> newLeaf() {
  switch (next(12)) {
  case 0:
    return std::make_unique<Image>(1 + next(9));
  case 1:
  case 2: {
    auto link = std::make_unique<Link>(Words[next(6)]);
    link->target = next(1000);
    return link;
  }
  default:
    return std::make_unique<Text>(Words[next(6)]);
  }
}

static std::unique_ptr<Node> newBlock(int depth) {
  std::unique_ptr<Container> result;
  if (depth == 0)
    result = std::make_unique<Paragraph>();
  else
    result = std::make_unique<Section>();
  for (int n = 3 + next(8); n > 0; --n)
    result->add(depth == 0 ? newLeaf() : newBlock(depth - 1));
  return result;
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  long long sum = 0;
  for (int d = 0; d < Documents; ++d) {
    auto root = newBlock(3);
    Layout layout;
    Indexer indexer;
    for (int p = 0; p < Passes; ++p) {
      layout.width = 20 + next(60);
      root->accept(layout);
      root->accept(indexer);
      sum = (sum * 31 + layout.lines + indexer.hash + weight(root.get())) %
            1000000007;
      dynamic_cast<Container &>(*root).add(newBlock(0));
    }
  }
  std::printf("checksum %lld\n", sum);
}
