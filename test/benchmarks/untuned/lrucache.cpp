// Exercises interfaces and string keys: two stacked LRU caches hand out
// reference-counted pages.
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

constexpr int Requests = 1700000;
static const std::string Folders[] = {"/news/", "/shop/articles/", "/help/",
                                      "/users/profile/"};

struct Page {
  virtual ~Page() = default;
  virtual int size() const = 0;
};
struct Store {
  virtual ~Store() = default;
  virtual std::shared_ptr<Page> fetch(const std::string &key) = 0;
  virtual int misses() const = 0;
};
struct TextPage : Page {
  std::string body;
  explicit TextPage(std::string b) : body(std::move(b)) {}
  int size() const override { return int(body.size()); }
};
struct Origin : Store {
  std::shared_ptr<Page> fetch(const std::string &key) override {
    return std::make_shared<TextPage>("<h1>" + key + "</h1>");
  }
  int misses() const override { return 0; }
};
struct Entry {
  std::string key;
  std::shared_ptr<Page> page;
  size_t bucket = 0;
  Entry *chain = nullptr, *newer = this, *older = this;
  void unlink() {
    newer->older = older;
    older->newer = newer;
  }
  void linkAfter(Entry *head) {
    newer = head;
    older = head->older;
    older->newer = this;
    head->older = this;
  }
};

static int hash(const std::string &key) {
  int result = 0;
  for (char c : key)
    result = (result * 61 + c) & 0xFFFFFF;
  return result;
}

class Cache : public Store {
  std::shared_ptr<Store> backing;
  std::vector<Entry *> buckets;
  Entry head;
  int count = 0, capacity, missed = 0;

  void evict() {
    Entry *victim = head.newer;
    victim->unlink();
    Entry **link = &buckets[victim->bucket];
    while (*link != victim)
      link = &(*link)->chain;
    *link = victim->chain;
    delete victim;
    --count;
  }

public:
  Cache(std::shared_ptr<Store> b, int c)
      : backing(std::move(b)), buckets(2 * c + 1), capacity(c) {}
  ~Cache() override {
    while (count > 0)
      evict();
  }
  int misses() const override { return missed; }
  std::shared_ptr<Page> fetch(const std::string &key) override {
    size_t bucket = hash(key) % buckets.size();
    Entry *e = buckets[bucket];
    while (e && e->key != key)
      e = e->chain;
    if (e) {
      e->unlink();
    } else {
      ++missed;
      if (count == capacity)
        evict();
      e = new Entry{key, backing->fetch(key), bucket, buckets[bucket]};
      buckets[bucket] = e;
      ++count;
    }
    e->linkAfter(&head);
    return e->page;
  }
};

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static std::string randomKey() {
  int number = next(8 << next(12));
  return Folders[number % 4] + std::to_string(number);
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  long long sum = 0;
  std::shared_ptr<Store> shared =
      std::make_shared<Cache>(std::make_shared<Origin>(), 4000);
  std::shared_ptr<Store> front = std::make_shared<Cache>(shared, 300);
  for (int i = 0; i < Requests; ++i) {
    auto page = front->fetch(randomKey());
    sum = (sum * 31 + page->size()) % 1000000007;
  }
  std::printf("misses %d %d checksum %lld\n", front->misses(), shared->misses(),
              sum);
}
