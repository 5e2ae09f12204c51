// Exercises balanced trees with a virtual comparison: two AVL indexes follow a
// changing staff register.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

constexpr int StaffCount = 5000;
constexpr int Changes = 360000;
static const std::string Syllables[] = {"an", "ber", "cor", "del",
                                        "fi", "mar", "son", "wick"};

struct Object {
  virtual ~Object() = default;
};
struct Employee : Object {
  int id = 0, salary = 0;
  std::string name;
};
struct Node {
  Object *item;
  Node *left = nullptr, *right = nullptr;
  int height = 1;
  explicit Node(Object *i) : item(i) {}
  ~Node() {
    delete left;
    delete right;
  }
};

static int heightOf(const Node *n) { return n ? n->height : 0; }
static int tilt(const Node *n) {
  return heightOf(n->left) - heightOf(n->right);
}
static void measure(Node *n) {
  n->height = std::max(heightOf(n->left), heightOf(n->right)) + 1;
}

static void rotateLeft(Node *&n) {
  Node *top = n->right;
  n->right = top->left;
  top->left = n;
  measure(n);
  measure(top);
  n = top;
}

static void rotateRight(Node *&n) {
  Node *top = n->left;
  n->left = top->right;
  top->right = n;
  measure(n);
  measure(top);
  n = top;
}

static void rebalance(Node *&n) {
  switch (tilt(n)) {
  case 2:
    if (tilt(n->left) < 0)
      rotateLeft(n->left);
    rotateRight(n);
    break;
  case -2:
    if (tilt(n->right) > 0)
      rotateRight(n->right);
    rotateLeft(n);
    break;
  default:
    measure(n);
  }
}

class Index {
  Node *root = nullptr;

  void insertAt(Node *&node, Object *item) {
    if (!node) {
      node = new Node(item);
      return;
    }
    if (compare(item, node->item) < 0)
      insertAt(node->left, item);
    else
      insertAt(node->right, item);
    rebalance(node);
  }
  void removeAt(Node *&node, Object *item) {
    if (!node)
      return;
    int order = compare(item, node->item);
    if (order < 0) {
      removeAt(node->left, item);
    } else if (order > 0) {
      removeAt(node->right, item);
    } else if (!node->right) {
      Node *n = node;
      node = n->left;
      n->left = nullptr;
      delete n;
      return;
    } else {
      Node *n = node->right;
      while (n->left)
        n = n->left;
      node->item = n->item;
      removeAt(node->right, n->item);
    }
    rebalance(node);
  }

protected:
  virtual int compare(const Object *a, const Object *b) const = 0;

public:
  virtual ~Index() { delete root; }
  void add(Object *item) { insertAt(root, item); }
  void remove(Object *item) { removeAt(root, item); }
  Object *successor(const Object *item) const {
    Object *result = nullptr;
    for (Node *n = root; n;) {
      if (compare(item, n->item) < 0) {
        result = n->item;
        n = n->left;
      } else {
        n = n->right;
      }
    }
    return result;
  }
};
class ByName : public Index {
  int compare(const Object *a, const Object *b) const override {
    auto *x = static_cast<const Employee *>(a),
         *y = static_cast<const Employee *>(b);
    if (x->name == y->name)
      return x->id - y->id;
    return x->name < y->name ? -1 : 1;
  }
};
class BySalary : public Index {
  int compare(const Object *a, const Object *b) const override {
    auto *x = static_cast<const Employee *>(a),
         *y = static_cast<const Employee *>(b);
    return x->salary != y->salary ? x->salary - y->salary : x->id - y->id;
  }
};

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static std::string newName() {
  std::string result;
  for (int i = 0; i < 4; ++i)
    result += Syllables[next(8)];
  return result;
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  long long sum = 0;
  std::vector<std::unique_ptr<Employee>> staff;
  std::unique_ptr<Index> byName = std::make_unique<ByName>();
  std::unique_ptr<Index> bySalary = std::make_unique<BySalary>();
  for (int i = 0; i < StaffCount; ++i) {
    Employee *e = staff.emplace_back(std::make_unique<Employee>()).get();
    e->id = i;
    e->name = newName();
    e->salary = next(90000);
    byName->add(e);
    bySalary->add(e);
  }
  for (int i = 0; i < Changes; ++i) {
    Employee *e = staff[next(StaffCount)].get();
    auto &index = next(3) == 0 ? byName : bySalary;
    index->remove(e);
    if (index == byName)
      e->name = newName();
    else
      e->salary = next(90000);
    index->add(e);
    e = dynamic_cast<Employee *>(
        index->successor(staff[next(StaffCount)].get()));
    if (e)
      sum = (sum * 31 + e->id) % 1000000007;
  }
  std::printf("checksum %lld\n", sum);
}
