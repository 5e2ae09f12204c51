// Exercises building and rewriting object trees: formulas are differentiated,
// simplified, evaluated and printed.
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

constexpr int Formulas = 4800;
constexpr int Modulus = 10007;

struct Expr;
using Ptr = std::unique_ptr<Expr>;
struct Expr {
  virtual ~Expr() = default;
  virtual Ptr clone() const = 0;
  virtual Ptr derive(const std::string &name) const = 0;
  virtual int valueAt(int x, int y) const = 0;
  virtual std::string text() const = 0;
};

static Ptr plus(Ptr a, Ptr b);
static Ptr times(Ptr a, Ptr b);

struct Constant : Expr {
  int value;
  explicit Constant(int v) : value(v) {}
  Ptr clone() const override { return std::make_unique<Constant>(value); }
  Ptr derive(const std::string &) const override {
    return std::make_unique<Constant>(0);
  }
  int valueAt(int, int) const override { return value; }
  std::string text() const override { return std::to_string(value); }
};
struct Symbol : Expr {
  std::string id;
  explicit Symbol(std::string i) : id(std::move(i)) {}
  Ptr clone() const override { return std::make_unique<Symbol>(id); }
  Ptr derive(const std::string &name) const override {
    return std::make_unique<Constant>(id == name);
  }
  int valueAt(int x, int y) const override { return id == "x" ? x : y; }
  std::string text() const override { return id; }
};
struct Binary : Expr {
  Ptr left, right;
  Binary(Ptr l, Ptr r) : left(std::move(l)), right(std::move(r)) {}
};
struct Sum : Binary {
  using Binary::Binary;
  Ptr clone() const override {
    return std::make_unique<Sum>(left->clone(), right->clone());
  }
  Ptr derive(const std::string &name) const override {
    return plus(left->derive(name), right->derive(name));
  }
  int valueAt(int x, int y) const override {
    return (left->valueAt(x, y) + right->valueAt(x, y)) % Modulus;
  }
  std::string text() const override {
    return "(" + left->text() + " + " + right->text() + ")";
  }
};
struct Product : Binary {
  using Binary::Binary;
  Ptr clone() const override {
    return std::make_unique<Product>(left->clone(), right->clone());
  }
  Ptr derive(const std::string &name) const override {
    return plus(times(left->derive(name), right->clone()),
                times(left->clone(), right->derive(name)));
  }
  int valueAt(int x, int y) const override {
    return left->valueAt(x, y) * right->valueAt(x, y) % Modulus;
  }
  std::string text() const override {
    return left->text() + "*" + right->text();
  }
};

static bool isConstant(const Ptr &e, int value) {
  auto *c = dynamic_cast<Constant *>(e.get());
  return c && c->value == value;
}

static Ptr plus(Ptr a, Ptr b) {
  if (isConstant(a, 0))
    return b;
  if (isConstant(b, 0))
    return a;
  if (auto *x = dynamic_cast<Constant *>(a.get()))
    if (auto *y = dynamic_cast<Constant *>(b.get())) {
      x->value = (x->value + y->value) % Modulus;
      return a;
    }
  return std::make_unique<Sum>(std::move(a), std::move(b));
}

static Ptr times(Ptr a, Ptr b) {
  if (isConstant(a, 0) || isConstant(b, 1))
    return a;
  if (isConstant(b, 0) || isConstant(a, 1))
    return b;
  return std::make_unique<Product>(std::move(a), std::move(b));
}

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static Ptr formula(int depth) {
  if (depth == 0 || next(8) == 0) {
    switch (next(4)) {
    case 0:
      return std::make_unique<Constant>(1 + next(20));
    case 1:
      return std::make_unique<Symbol>("y");
    default:
      return std::make_unique<Symbol>("x");
    }
  }
  Ptr a = formula(depth - 1);
  Ptr b = formula(depth - 1);
  if (next(2) == 0)
    return plus(std::move(a), std::move(b));
  return times(std::move(a), std::move(b));
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  long long sum = 0;
  for (int f = 1; f <= Formulas; ++f) {
    Ptr e = formula(5);
    for (int order = 1; order <= 3; ++order) {
      e = e->derive(order % 2 ? "x" : "y");
      sum = (sum * 31 + e->valueAt(f % 100, order)) % 1000000007;
    }
    sum += e->text().size();
  }
  std::printf("checksum %lld\n", sum);
}
