// Exercises dynamic_cast dispatch over a 24-class, 5-deep hierarchy of shuffled
// objects.
#include <cstdint>
#include <cstdio>
#include <iterator>
#include <utility>
#include <vector>

struct Asset {
  int value = 0;
  virtual ~Asset() = default;
};
struct Vehicle : Asset {
  int mileage = 0;
};
struct RoadVehicle : Vehicle {};
struct Car : RoadVehicle {};
struct Taxi : Car {
  int fares = 0;
};
struct Limousine : Car {};
struct Truck : RoadVehicle {
  int load = 0;
};
struct Tanker : Truck {};
struct Tipper : Truck {};
struct Vessel : Vehicle {};
struct Ferry : Vessel {};
struct Barge : Vessel {};
struct Building : Asset {
  int repairs = 0;
};
struct Dwelling : Building {};
struct House : Dwelling {};
struct Cottage : House {};
struct Villa : House {};
struct Flat : Dwelling {};
struct Workplace : Building {};
struct Office : Workplace {};
struct Factory : Workplace {
  int shifts = 0;
};
struct Security : Asset {};
struct Bond : Security {};
struct Share : Security {};

template <class T>
static Asset *make(int value) {
  Asset *a = new T;
  a->value = value;
  return a;
}

constexpr int Count = 5000;
constexpr int Years = 1500;
static Asset *(*const kinds[])(int) = {
    make<Car>,    make<Taxi>,    make<Limousine>, make<Truck>,
    make<Tanker>, make<Tipper>,  make<Ferry>,     make<Barge>,
    make<House>,  make<Cottage>, make<Villa>,     make<Flat>,
    make<Office>, make<Factory>, make<Bond>,      make<Share>};

static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static int tax(Asset *a) {
  if (auto *t = dynamic_cast<Taxi *>(a))
    return 40 + t->fares % 16;
  if (auto *c = dynamic_cast<Car *>(a))
    return 25 + c->mileage % 8;
  if (dynamic_cast<Tanker *>(a))
    return 90;
  if (auto *t = dynamic_cast<Truck *>(a))
    return 60 + t->load % 32;
  if (dynamic_cast<Vessel *>(a))
    return a->value / 64;
  if (dynamic_cast<Villa *>(a))
    return a->value / 8;
  if (auto *d = dynamic_cast<Dwelling *>(a))
    return a->value / 16 - d->repairs % 4;
  if (auto *f = dynamic_cast<Factory *>(a))
    return 70 + f->shifts % 3;
  if (dynamic_cast<Bond *>(a))
    return 1;
  return a->value / 32;
}

static void age(Asset *a, int year) {
  if (auto *v = dynamic_cast<Vehicle *>(a)) {
    v->mileage += a->value % 100;
    if (auto *taxi = dynamic_cast<Taxi *>(a))
      taxi->fares += 3;
    else if (auto *truck = dynamic_cast<Truck *>(a))
      truck->load = a->value + year;
  } else if (auto *b = dynamic_cast<Building *>(a)) {
    ++b->repairs;
    if (auto *f = dynamic_cast<Factory *>(a))
      f->shifts += year;
  }
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  std::vector<Asset *> assets(Count);
  for (int i = 0; i < Count; ++i)
    assets[i] = kinds[i % std::size(kinds)](100 + next(9000));
  for (int i = Count - 1; i >= 1; --i)
    std::swap(assets[i], assets[next(i + 1)]);
  long long total = 0;
  int onRoad = 0;
  for (int year = 1; year <= Years; ++year)
    for (Asset *a : assets) {
      age(a, year);
      total += tax(a);
      if (dynamic_cast<RoadVehicle *>(a))
        ++onRoad;
    }
  std::printf("tax %lld\non road %d\n", total, onRoad);
  for (Asset *a : assets)
    delete a;
}
