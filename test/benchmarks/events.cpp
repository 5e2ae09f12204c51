// Exercises callbacks and a heap of event objects: a discrete-event simulation
// of a queueing network.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <vector>

constexpr int StationCount = 64;
constexpr int Horizon = 1200000;

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

struct Job {
  int born = 0, steps = 0;
  Job *behind = nullptr;
};
using Handler = std::function<void(Job *)>;
struct Event {
  int time, serial;
  Handler handler;
  Job *job;
};

class Simulation {
  using Entry = std::unique_ptr<Event>;
  struct Later {
    bool operator()(const Entry &a, const Entry &b) const {
      return a->time > b->time || (a->time == b->time && a->serial > b->serial);
    }
  };
  std::vector<Entry> heap;
  int now = 0, serial = 0;

public:
  int clock() const { return now; }
  void schedule(int delay, Handler handler, Job *job) {
    heap.push_back(std::make_unique<Event>(now + delay, ++serial,
                                           std::move(handler), job));
    std::push_heap(heap.begin(), heap.end(), Later());
  }
  void run() {
    while (!heap.empty()) {
      std::pop_heap(heap.begin(), heap.end(), Later());
      Entry e = std::move(heap.back());
      heap.pop_back();
      now = e->time;
      e->handler(e->job);
    }
  }
};

static Simulation sim;

class Station {
  Job *first = nullptr, *last = nullptr;
  void start() {
    sim.schedule(1 + next(60), [this](Job *j) { finish(j); }, first);
  }
  void finish(Job *job) {
    first = job->behind;
    if (first)
      start();
    if (onDone)
      onDone(job);
  }

public:
  Handler onDone;
  void arrive(Job *job) {
    job->behind = nullptr;
    if (!first) {
      first = job;
      start();
    } else {
      last->behind = job;
    }
    last = job;
  }
};

struct Network {
  std::array<Station, StationCount> stations;
  int completed = 0;
  long long sum = 0;

  Network() {
    for (int i = 0; i < StationCount; ++i) {
      if (i % 8 == 0)
        stations[i].onDone = [this](Job *j) { retire(j); };
      else
        stations[i].onDone = [this](Job *j) { route(j); };
    }
  }
  void spawn(Job *job) {
    job->born = sim.clock();
    route(job);
    if (sim.clock() < Horizon)
      sim.schedule(1 + next(9), [this](Job *j) { spawn(j); }, new Job);
  }
  void route(Job *job) {
    ++job->steps;
    Station &target = stations[next(StationCount)];
    sim.schedule(1 + next(20), [&target](Job *j) { target.arrive(j); }, job);
  }
  void retire(Job *job) {
    ++completed;
    sum = (sum * 31 + sim.clock() - job->born + job->steps) % 1000000007;
    delete job;
  }
};

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  Network network;
  sim.schedule(0, [&network](Job *j) { network.spawn(j); }, new Job);
  sim.run();
  std::printf("jobs %d checksum %lld\n", network.completed, network.sum);
}
