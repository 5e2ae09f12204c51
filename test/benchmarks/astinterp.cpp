// Exercises virtual calls: a tree-walking interpreter runs generated programs
// through eval.
#include <array>
#include <cstdint>
#include <cstdio>

constexpr int Programs = 900;
constexpr int Iterations = 1500;
constexpr int VarCount = 8;
constexpr int Counter = VarCount;
using Env = std::array<int, VarCount + 1>;

struct Node {
  virtual ~Node() = default;
  virtual int eval(Env &env) = 0;
};
struct Leaf : Node {
  int value;
  explicit Leaf(int v) : value(v) {}
};
struct Pair : Node {
  Node *left, *right;
  Pair(Node *l, Node *r) : left(l), right(r) {}
  ~Pair() override {
    delete left;
    delete right;
  }
};
struct Number : Leaf {
  using Leaf::Leaf;
  int eval(Env &) override { return value; }
};
struct Variable : Leaf {
  using Leaf::Leaf;
  int eval(Env &env) override { return env[value]; }
};
struct Add : Pair {
  using Pair::Pair;
  int eval(Env &env) override {
    return (left->eval(env) + right->eval(env)) & 0x7FFF;
  }
};
struct Sub : Pair {
  using Pair::Pair;
  int eval(Env &env) override {
    return (left->eval(env) - right->eval(env)) & 0x7FFF;
  }
};
struct Mul : Pair {
  using Pair::Pair;
  int eval(Env &env) override {
    return left->eval(env) * right->eval(env) % 32749;
  }
};
struct Xor : Pair {
  using Pair::Pair;
  int eval(Env &env) override { return left->eval(env) ^ right->eval(env); }
};
struct Less : Pair {
  using Pair::Pair;
  int eval(Env &env) override { return left->eval(env) < right->eval(env); }
};
struct Sequence : Pair {
  using Pair::Pair;
  int eval(Env &env) override {
    left->eval(env);
    return right->eval(env);
  }
};
struct If : Pair {
  using Pair::Pair;
  int eval(Env &env) override { return left->eval(env) ? right->eval(env) : 0; }
};
struct While : Pair {
  using Pair::Pair;
  int eval(Env &env) override {
    int result = 0;
    while (left->eval(env))
      result = right->eval(env);
    return result;
  }
};
struct Assign : Node {
  int slot;
  Node *source;
  Assign(int s, Node *n) : slot(s), source(n) {}
  ~Assign() override { delete source; }
  int eval(Env &env) override { return env[slot] = source->eval(env); }
};

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static Node *expression(int depth) {
  if (depth == 0 || next(5) == 0) {
    if (next(3) == 0)
      return new Number(next(1000));
    return new Variable(next(VarCount + 1));
  }
  Node *l = expression(depth - 1);
  Node *r = expression(depth - 1);
  switch (next(6)) {
  case 0:
  case 1:
  case 2:
    return new Add(l, r);
  case 3:
    return new Sub(l, r);
  case 4:
    return new Mul(l, r);
  default:
    return new Xor(l, r);
  }
}

static Node *statements(int count) {
  int slot = next(VarCount);
  Node *result = new Assign(slot, expression(3));
  if (next(4) == 0) {
    Node *l = expression(1);
    Node *r = expression(1);
    result = new If(new Less(l, r), result);
  }
  return count > 1 ? new Sequence(result, statements(count - 1)) : result;
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  long long sum = 0;
  Env env;
  for (int p = 0; p < Programs; ++p) {
    for (int i = 0; i < VarCount; ++i)
      env[i] = next(30000);
    env[Counter] = 0;
    Node *step =
        new Assign(Counter, new Add(new Variable(Counter), new Number(1)));
    Node *program =
        new While(new Less(new Variable(Counter), new Number(Iterations)),
                  new Sequence(statements(16), step));
    program->eval(env);
    delete program;
    for (int v : env)
      sum = (sum * 31 + v) % 1000000007;
  }
  std::printf("checksum %lld\n", sum);
}
