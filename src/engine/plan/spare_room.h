#pragma once

#include <cstddef>

namespace brahms {

struct Program;
struct Shape;

// See OwnMemory.
inline constexpr std::size_t kSpareGrain = 32;
inline constexpr std::size_t kMostSpareBytes = 64 * kSpareGrain;

constexpr std::size_t spareGrainsFor(std::size_t bytes) { return (bytes + kSpareGrain - 1) / kSpareGrain; }

// Guesses from the frames how much an instance will own at one time, and when it needs that. A wrong guess costs only
// speed or memory.
void planSpareRoom(const Program& program, Shape& shape, bool created);

}  // namespace brahms
