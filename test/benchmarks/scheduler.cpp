// Exercises virtual calls and linked queues: tasks pass packets round under a
// run-queue scheduler.
#include <cstdint>
#include <cstdio>

constexpr int TaskCount = 64;
constexpr int PacketCount = 200;
constexpr int Steps = 55000000;

struct Packet {
  Packet *link = nullptr;
  int hops = 0;
  int data[4] = {};
};

struct Task {
  Packet *head = nullptr, *tail = nullptr;
  Task *nextReady = nullptr;
  int state = 0;
  Task *peers[4] = {};
  virtual ~Task() = default;
  virtual Task *handle(Packet *p) = 0;
  virtual int cost() const { return 1; }
  void post(Packet *p);
};
struct Router : Task {
  Task *handle(Packet *p) override { return peers[p->data[p->hops & 3] & 3]; }
};
struct Balancer : Task {
  Task *handle(Packet *) override {
    state = (state + 1) % 4;
    return peers[state];
  }
};
struct Worker : Task {
  Task *handle(Packet *p) override {
    for (int &d : p->data) {
      state = (state * 5 + d + 1) & 0xFFFF;
      d = state >> 3;
    }
    return peers[0];
  }
  int cost() const override { return 2 + (state & 3); }
};
struct Auditor : Worker {
  Task *handle(Packet *p) override {
    return p->data[0] > p->data[3] ? Worker::handle(p) : peers[1];
  }
};

static Task *firstReady, *lastReady;
static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static void makeReady(Task *t) {
  t->nextReady = nullptr;
  if (!firstReady)
    firstReady = t;
  else
    lastReady->nextReady = t;
  lastReady = t;
}

void Task::post(Packet *p) {
  p->link = nullptr;
  ++p->hops;
  if (!head) {
    head = p;
    makeReady(this);
  } else {
    tail->link = p;
  }
  tail = p;
}

static long long run() {
  long long clock = 0;
  for (int step = 0; step < Steps; ++step) {
    Task *t = firstReady;
    firstReady = t->nextReady;
    Packet *p = t->head;
    t->head = p->link;
    if (t->head)
      makeReady(t);
    t->handle(p)->post(p);
    clock += t->cost();
  }
  return clock;
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  Task *tasks[TaskCount];
  Packet *packets[PacketCount];
  for (Task *&t : tasks)
    switch (next(4)) {
    case 0:
      t = new Router;
      break;
    case 1:
      t = new Balancer;
      break;
    case 2:
      t = new Worker;
      break;
    default:
      t = new Auditor;
      break;
    }
  for (int i = 0; i < TaskCount; ++i) {
    tasks[i]->peers[0] = tasks[(i + 1) % TaskCount];
    for (int j = 1; j < 4; ++j)
      tasks[i]->peers[j] = tasks[next(TaskCount)];
  }
  for (Packet *&p : packets) {
    p = new Packet;
    for (int &d : p->data)
      d = next(8192);
    tasks[next(TaskCount)]->post(p);
  }
  std::printf("clock %lld\n", run());
  long long sum = 0;
  for (Packet *p : packets) {
    sum = (sum * 31 + p->hops + p->data[0]) % 1000000007;
    delete p;
  }
  for (Task *t : tasks)
    delete t;
  std::printf("packets %lld\n", sum);
}
