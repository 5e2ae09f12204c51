// Exercises a constraint solver: backtracking search with virtual constraints,
// set domains and an undo trail.
#include <array>
#include <bitset>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

constexpr int Problems = 400;
constexpr int LessonCount = 30;
constexpr int SlotCount = 10;
constexpr int MaxNodes = 1000;

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

struct Lesson;
struct Rule {
  Lesson *other;
  explicit Rule(Lesson *o) : other(o) {}
  virtual ~Rule() = default;
  virtual bool allows(int mine, int theirs) const = 0;
};
struct Different : Rule {
  using Rule::Rule;
  bool allows(int mine, int theirs) const override { return mine != theirs; }
};
struct Earlier : Rule {
  using Rule::Rule;
  bool allows(int mine, int theirs) const override { return mine < theirs; }
};
struct Later : Rule {
  using Rule::Rule;
  bool allows(int mine, int theirs) const override { return mine > theirs; }
};
struct Apart : Rule {
  int gap;
  Apart(Lesson *o, int g) : Rule(o), gap(g) {}
  bool allows(int mine, int theirs) const override {
    return std::abs(mine - theirs) >= gap;
  }
};
struct Lesson {
  std::bitset<SlotCount> domain;
  int choices = SlotCount, slot = -1;
  std::vector<std::unique_ptr<Rule>> rules;
  Lesson() { domain.set(); }
  void add(std::unique_ptr<Rule> rule) { rules.push_back(std::move(rule)); }
};

class Solver {
  struct Removal {
    Lesson *lesson;
    int slot;
  };
  std::array<std::unique_ptr<Lesson>, LessonCount> lessons;
  std::array<Removal, LessonCount * SlotCount> trail{};
  int top = 0;

  bool propagate(const Lesson &lesson) {
    for (auto &rule : lesson.rules) {
      Lesson *other = rule->other;
      if (other->slot >= 0)
        continue;
      for (int s = 0; s < SlotCount; ++s)
        if (other->domain[s] && !rule->allows(lesson.slot, s)) {
          other->domain[s] = false;
          --other->choices;
          trail[top++] = {other, s};
        }
      if (other->choices == 0)
        return false;
    }
    return true;
  }
  void undo(int mark) {
    while (top > mark) {
      auto [lesson, slot] = trail[--top];
      lesson->domain[slot] = true;
      ++lesson->choices;
    }
  }

public:
  int nodes = 0, solutions = 0;
  Solver() {
    for (int i = 0; i < LessonCount; ++i) {
      lessons[i] = std::make_unique<Lesson>();
      for (int j = 0; j < i; ++j) {
        Lesson *a = lessons[i].get(), *b = lessons[j].get();
        int kind = next(32);
        if (kind < 10) {
          a->add(std::make_unique<Different>(b));
          b->add(std::make_unique<Different>(a));
        } else if (kind < 12) {
          a->add(std::make_unique<Later>(b));
          b->add(std::make_unique<Earlier>(a));
        } else if (kind < 16) {
          int gap = 2 + next(2);
          a->add(std::make_unique<Apart>(b, gap));
          b->add(std::make_unique<Apart>(a, gap));
        }
      }
    }
  }
  void search() {
    ++nodes;
    Lesson *best = nullptr;
    for (auto &l : lessons)
      if (l->slot < 0 && (!best || l->choices < best->choices))
        best = l.get();
    if (!best) {
      ++solutions;
      return;
    }
    int mark = top;
    for (int s = 0; s < SlotCount && nodes < MaxNodes; ++s) {
      if (!best->domain[s])
        continue;
      best->slot = s;
      if (propagate(*best))
        search();
      undo(mark);
    }
    best->slot = -1;
  }
};

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  long long sum = 0;
  int solved = 0;
  for (int p = 0; p < Problems; ++p) {
    Solver solver;
    solver.search();
    if (solver.solutions > 0)
      ++solved;
    sum = (sum * 31 + solver.nodes + 7 * solver.solutions) % 1000000007;
  }
  std::printf("solved %d checksum %lld\n", solved, sum);
}
