// Exercises allocation: many short-lived trees are built, mirrored and freed
// beside a long-lived one.
#include <cstdint>
#include <cstdio>

constexpr int Rounds = 1500;
constexpr int KeysPerRound = 100;

struct Tree {
  Tree *left, *right;
  int key;
  Tree(int k, Tree *l, Tree *r) : left(l), right(r), key(k) {}
  virtual ~Tree() {
    delete left;
    delete right;
  }
  Tree *mirrored() const {
    Tree *result = new Tree(key, nullptr, nullptr);
    if (left)
      result->right = left->mirrored();
    if (right)
      result->left = right->mirrored();
    return result;
  }
  long long weight() const {
    long long result = key;
    if (left)
      result += 2 * left->weight();
    if (right)
      result += right->weight();
    return result;
  }
};

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static Tree *grow(int depth) {
  if (depth == 0)
    return new Tree(next(100), nullptr, nullptr);
  Tree *l = grow(depth - 1);
  Tree *r = grow(depth - 1);
  return new Tree(next(100), l, r);
}

static void add(Tree *&root, int key) {
  if (!root)
    root = new Tree(key, nullptr, nullptr);
  else if (key < root->key)
    add(root->left, key);
  else if (key > root->key)
    add(root->right, key);
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  Tree *index = nullptr;
  long long sum = 0;
  for (int pass = 0; pass < Rounds; ++pass) {
    Tree *tree = grow(6 + next(8));
    Tree *twin = tree->mirrored();
    sum = (sum * 31 + tree->weight()) % 1000000007;
    delete tree;
    for (int i = 0; i < KeysPerRound; ++i)
      add(index, next(50000));
    sum = (sum * 31 + twin->weight()) % 1000000007;
    delete twin;
  }
  std::printf("short-lived %lld\nlong-lived %lld\n", sum, index->weight());
  delete index;
}
