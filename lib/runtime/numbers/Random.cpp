// Random numbers: the Mersenne Twister MT19937, seeded as Free Pascal seeds it.

#include "lib/runtime/Runtime.h"

#include <time.h>

namespace clsc::runtime {
namespace {

constexpr unsigned degree = 624, middle = 397;
uint32_t state[degree], tempered[degree];
unsigned unread;
bool isSeeded;
/// What RandSeed was left at; any other value is a new seed.
uint32_t seenSeed;

uint32_t twist(uint32_t upper, uint32_t lower, uint32_t far) {
  uint32_t mixed = (upper & 0x80000000) | (lower & 0x7FFFFFFF);
  return far ^ mixed >> 1 ^ (-(mixed & 1) & 0x9908B0DF);
}

/// Works on a whole state at once, in loops that vectorise.
void generate() {
  unsigned index = 0;
  for (; index < degree - middle; ++index)
    state[index] = twist(state[index], state[index + 1], state[index + middle]);
  for (; index < degree - 1; ++index)
    state[index] =
        twist(state[index], state[index + 1], state[index + middle - degree]);
  state[index] = twist(state[index], state[0], state[middle - 1]);
  for (index = 0; index < degree; ++index) {
    uint32_t value = state[index];
    value ^= value >> 11;
    value ^= value << 7 & 0x9D2C5680;
    value ^= value << 15 & 0xEFC60000;
    tempered[index] = value ^ value >> 18;
  }
}

} // namespace

extern "C" {

uint32_t clsc_random_seed;

uint32_t clsc_random() {
  // A copy, so that threads that race here stay inside the table.
  unsigned left = unread;
  if (left == 0 || clsc_random_seed != seenSeed) [[unlikely]] {
    if (!isSeeded || clsc_random_seed != seenSeed) {
      state[0] = clsc_random_seed;
      for (unsigned index = 1; index < degree; ++index)
        state[index] =
            1812433253 * (state[index - 1] ^ state[index - 1] >> 30) + index;
      seenSeed = clsc_random_seed = ~clsc_random_seed;
      isSeeded = true;
    }
    generate();
    left = degree;
  }
  unread = left - 1;
  return tempered[degree - left];
}

void clsc_randomize() {
  timespec now = {};
  clock_gettime(CLOCK_REALTIME, &now);
  clsc_random_seed = now.tv_sec ^ now.tv_nsec;
}

} // extern "C"
} // namespace clsc::runtime
