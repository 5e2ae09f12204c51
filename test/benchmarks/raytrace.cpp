// Exercises struct-valued vector arithmetic and virtual shape classes in a
// small ray tracer.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <vector>

constexpr int Size = 1100;
constexpr int ShapeCount = 24;
constexpr double Miss = 1000000;
constexpr double Epsilon = 1e-6;

struct Vec {
  double x, y, z;
};
struct Ray {
  Vec origin, dir;
};
static Vec operator+(const Vec &a, const Vec &b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
static Vec operator-(const Vec &a, const Vec &b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
static Vec operator*(const Vec &a, double k) {
  return {a.x * k, a.y * k, a.z * k};
}
static double dot(const Vec &a, const Vec &b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
static Vec normalised(const Vec &a) { return a * (1 / std::sqrt(dot(a, a))); }

struct Shape {
  Vec centre{};
  double radius = 0, shine = 0;
  virtual ~Shape() = default;
  virtual double distance(const Ray &r) const = 0;
  virtual Vec normal(const Vec &p) const = 0;
};
struct Sphere : Shape {
  double distance(const Ray &r) const override {
    Vec v = centre - r.origin;
    double b = dot(v, r.dir);
    double d = b * b - dot(v, v) + radius * radius;
    if (d < 0)
      return Miss;
    double t = b - std::sqrt(d);
    return t < Epsilon ? Miss : t;
  }
  Vec normal(const Vec &p) const override { return normalised(p - centre); }
};
struct Plane : Shape {
  Vec facing;
  explicit Plane(const Vec &f) : facing(f) {}
  double distance(const Ray &r) const override {
    double slope = dot(facing, r.dir);
    if (slope > -Epsilon)
      return Miss;
    double t = dot(centre - r.origin, facing) / slope;
    return t < Epsilon ? Miss : t;
  }
  Vec normal(const Vec &) const override { return facing; }
};
struct Disc : Plane {
  using Plane::Plane;
  double distance(const Ray &r) const override {
    double t = Plane::distance(r);
    if (t >= Miss)
      return t;
    Vec v = r.origin + r.dir * t - centre;
    return dot(v, v) > radius * radius ? Miss : t;
  }
};

static std::vector<Shape *> scene;
static Vec sun;
static uint32_t seed;

static int next(int limit) {
  seed = seed * 1664525u + 1013904223u;
  return (seed >> 8) % unsigned(limit);
}

static const Shape *nearest(const Ray &r, double &best) {
  const Shape *result = nullptr;
  best = Miss;
  for (const Shape *s : scene) {
    double d = s->distance(r);
    if (d < best) {
      best = d;
      result = s;
    }
  }
  return result;
}

static double trace(const Ray &r, int depth) {
  double d;
  const Shape *s = nearest(r, d);
  if (!s)
    return 0.25;
  Vec p = r.origin + r.dir * d;
  Vec n = s->normal(p);
  double light = dot(n, sun);
  if (light < 0 || nearest({p, sun}, d))
    light = 0;
  if (depth > 0)
    light = light * (1 - s->shine) +
            s->shine * trace({p, r.dir - n * (2 * dot(r.dir, n))}, depth - 1);
  return light;
}

int main(int argc, char **) {
  seed = 12345 + argc - 1;
  sun = normalised({-1, 3, -2});
  scene.push_back(new Plane({0, 1, 0}));
  scene[0]->centre = {0, -5, 0};
  for (int i = 1; i < ShapeCount; ++i) {
    Shape *s;
    if (next(4) > 0)
      s = new Sphere;
    else
      s = new Disc(normalised({next(5) - 2.0, 1, -3}));
    double x = next(17) - 8;
    double y = next(11) - 4;
    s->centre = {x, y, 12.0 + next(10)};
    s->radius = 0.75 + next(6) * 0.25;
    s->shine = next(6) * 0.125;
    scene.push_back(s);
  }
  constexpr int half = Size / 2;
  double light = 0;
  for (int y = 0; y < Size; ++y)
    for (int x = 0; x < Size; ++x)
      light += trace(
          {{0, 0, 0}, normalised({double(x - half), double(half - y), Size})},
          3);
  std::printf("mean brightness %ld\n",
              std::lrint(light * 10000 / (Size * Size)));
  for (Shape *s : scene)
    delete s;
}
