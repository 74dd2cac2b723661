#include "engine/match/guard.h"

#include "engine/match/join.h"

namespace brahms {

bool matchSides(const Reader& reader, const GuardPlan& plan, std::span<Join*> sides) {
  for (std::size_t side = 0; side < sides.size(); ++side) {
    refreshJoin(reader.run, sides[side], plan.sides[side], *reader.self(), reader.registers(), false);
    Join& join = *sides[side];
    reader.tracker->watch(join.signal);
    if (join.matches.empty()) return false;
    const Value* first = join.matches.begin()->registers();
    for (const Register output : join.plan.outputs) reader.registers()[output] = first[output];
  }
  return true;
}

void releaseSides(Run& run, std::span<Join*> sides) {
  for (Join*& join : sides) releaseJoin(run, std::exchange(join, nullptr));
}

}  // namespace brahms
