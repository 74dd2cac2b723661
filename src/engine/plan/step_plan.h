#pragma once

#include <cstdint>
#include <vector>

#include "engine/plan/operand.h"
#include "model/frame.h"

namespace brahms {

struct Program;

// A step with a short cut for its usual case. Whatever the short cut does not expect is left to the general way, which
// knows only the Step.
struct StepPlan : Step {
  enum class Way : std::uint8_t {
    Set,       // `target` = `left`
    Add,       // `target` = `left` + `right`, in integers
    Subtract,  // likewise
    Conclude,
    Delete,
    Wait,  // an activity that does nothing but take `left` seconds
    Call,
    End,  // after a frame's last step
  };

  Way way = Way::End;
  ValueKind valueKind = ValueKind::None;  // that the target takes as it is
  bool makesBelief = false;
  bool makesFact = false;
  // A bit for each register whose instance is worth fetching: for the end of this call and the steps after it, and
  // for a turn while the frame stands here.
  std::uint32_t othersAtFinish = 0;
  std::uint32_t othersAtTurn = 0;
  Operand target;  // as in beliefs
  Operand left;
  Operand right;
  const Step* original = nullptr;
};

bool callsWithoutEffect(const Step& step);

std::vector<StepPlan> planSteps(const Program& program, const Frame& frame);

}  // namespace brahms
