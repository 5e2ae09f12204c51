// Exercises short-lived objects and switch dispatch: a stack machine runs
// generated code on boxed values.
#include <array>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

constexpr int Programs = 140;
constexpr int Iterations = 500;
constexpr int SlotCount = 8;

struct Value;
using Box = std::unique_ptr<Value>;
struct Value {
  virtual ~Value() = default;
  virtual Box clone() const = 0;
  virtual int asInteger() const = 0;
  virtual Box plus(const Value &other) const;
};
struct IntValue : Value {
  int value;
  explicit IntValue(int v) : value(v) {}
  Box clone() const override { return std::make_unique<IntValue>(value); }
  int asInteger() const override { return value; }
};
struct TextValue : Value {
  std::string value;
  explicit TextValue(std::string v) : value(std::move(v)) {}
  Box clone() const override { return std::make_unique<TextValue>(value); }
  int asInteger() const override { return int(value.size()); }
  Box plus(const Value &other) const override {
    auto *text = dynamic_cast<const TextValue *>(&other);
    if (text && value.size() + other.asInteger() < 40)
      return std::make_unique<TextValue>(value + text->value);
    return Value::plus(other);
  }
};

Box Value::plus(const Value &other) const {
  return std::make_unique<IntValue>((asInteger() + other.asInteger()) & 0x7FFF);
}

enum class Op { Number, Text, Load, Store, Add, Mul, Less, JumpIf };
struct Instruction {
  Op op;
  int arg;
};
static const std::string Words[] = {"a", "to", "box", "word"};

class Machine {
  std::vector<Instruction> code;
  std::array<Box, 32> stack;
  std::array<Box, SlotCount + 1> slots;
  int top = 0;

  void push(Box value) { stack[top++] = std::move(value); }
  Box pop() { return std::move(stack[--top]); }
  void binary(Op op) {
    Box b = pop();
    Box a = pop();
    switch (op) {
    case Op::Add:
      push(a->plus(*b));
      break;
    case Op::Mul:
      push(std::make_unique<IntValue>(a->asInteger() * b->asInteger() % 32749));
      break;
    default:
      push(std::make_unique<IntValue>(a->asInteger() < b->asInteger()));
    }
  }

public:
  Machine() {
    for (Box &s : slots)
      s = std::make_unique<IntValue>(0);
  }
  const Value &slot(int index) const { return *slots[index]; }
  void emit(Op op, int arg = 0) { code.push_back({op, arg}); }
  void run() {
    for (size_t pc = 0; pc < code.size();) {
      auto [op, arg] = code[pc++];
      switch (op) {
      case Op::Number:
        push(std::make_unique<IntValue>(arg));
        break;
      case Op::Text:
        push(std::make_unique<TextValue>(Words[arg]));
        break;
      case Op::Load:
        push(slot(arg).clone());
        break;
      case Op::Store:
        slots[arg] = pop();
        break;
      case Op::Add:
      case Op::Mul:
      case Op::Less:
        binary(op);
        break;
      case Op::JumpIf:
        if (pop()->asInteger() != 0)
          pc = arg;
        break;
      }
    }
  }
};

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static void expression(Machine &m, int depth) {
  if (depth == 0 || next(4) == 0) {
    switch (next(6)) {
    case 0:
      m.emit(Op::Number, next(1000));
      break;
    case 1:
      m.emit(Op::Text, next(4));
      break;
    default:
      m.emit(Op::Load, next(SlotCount + 1));
    }
    return;
  }
  expression(m, depth - 1);
  expression(m, depth - 1);
  m.emit(next(3) == 0 ? Op::Mul : Op::Add);
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  long long sum = 0;
  for (int p = 0; p < Programs; ++p) {
    Machine m;
    for (int i = 0; i < 12; ++i) {
      expression(m, 3);
      m.emit(Op::Store, next(SlotCount));
    }
    m.emit(Op::Load, SlotCount);
    m.emit(Op::Number, 1);
    m.emit(Op::Add);
    m.emit(Op::Store, SlotCount);
    m.emit(Op::Load, SlotCount);
    m.emit(Op::Number, Iterations);
    m.emit(Op::Less);
    m.emit(Op::JumpIf, 0);
    m.run();
    for (int i = 0; i <= SlotCount; ++i)
      sum = (sum * 31 + m.slot(i).asInteger()) % 1000000007;
  }
  std::printf("checksum %lld\n", sum);
}
