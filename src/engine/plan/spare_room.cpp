#include "engine/plan/spare_room.h"

#include <algorithm>

#include "engine/match/frame_memory.h"
#include "engine/work/detection.h"

namespace brahms {
namespace {

constexpr std::size_t rounded(std::size_t bytes) { return spareGrainsFor(bytes) * kSpareGrain; }

constexpr std::size_t kNode = rounded(sizeof(Node));

bool isLight(const Step& step) {
  if (step.kind == StepKind::Conclude) return step.statement.left->kind == ExprKind::OwnAttribute;
  return callsWithoutEffect(step);
}

// Few such gates are open at once.
bool waitsForAState(const GuardPlan& guard) {
  return std::ranges::count(std::span(guard.gate).first(guard.unwatchedChecks), kEqual, &Check::passing) > 0;
}

class Estimate {
 public:
  explicit Estimate(const Program& program) : program_(program) {}

  bool usesParticulars = false;
  bool finishesLightly = true;

  // What the frames keep, and what the greediest needs while it runs.
  std::size_t ofLevel(const FrameSet& frames, int depth) {
    std::size_t lasting = 0;
    std::size_t ofState = 0;
    std::size_t running = 0;
    std::size_t otherWork = 0;
    bool suspends = false;
    const FramePlan* earlier = nullptr;
    for (const FramePlan* plan : frames.slots) {
      if (lasting >= kMostSpareBytes || ++framesSeen_ > kMostFrames) break;
      if (waitsForAState(plan->guard)) {
        ofState = std::max(ofState, ofGuard(*plan));
      } else {
        lasting += ofGuard(*plan);
      }
      running = std::max(running, ofRunning(*plan->frame, depth));
      otherWork = std::max(otherWork, rounded(Work::bytesFor(plan->guard)));
      if (plan->frame->thought) continue;
      const bool guarded = depth == 0 || !plan->frame->guard.empty();
      suspends |= plan->hasDetectables || (guarded && earlier != nullptr && earlier->priority != plan->priority);
      earlier = plan;
    }
    if (frames.thoughtCount > 0 && earlier != nullptr) running += otherWork;
    if (suspends) running += otherWork + rounded(sizeof(WorkDetails)) + rounded(sizeof(SuspendedWork));
    return lasting + ofState + running;
  }

 private:
  static constexpr int kDeepest = 3;
  static constexpr std::size_t kMostFrames = 200;

  // With one match.
  static std::size_t ofJoin(const JoinPlan& join) {
    if (join.shared) return 0;
    std::size_t bytes = rounded(sizeof(Join));
    for (std::size_t depth = 0; depth <= join.stages.size(); ++depth) {
      const std::size_t nodes = join.readsFacts ? 0 : join.reads[depth] + 1;
      bytes += rounded(Token::bytesFor(join, depth)) + nodes * kNode;
    }
    return bytes;
  }

  static std::size_t ofGuard(const FramePlan& plan) {
    const GuardPlan& guard = plan.guard;
    const auto readsOther = [](const Check& check) {
      return check.relation != kNoMember || check.left.form > Operand::Form::Watched ||
             check.right.form > Operand::Form::Watched;
    };
    std::size_t bytes = guard.readsFacts ? 0 : std::ranges::count_if(guard.gate, readsOther) * kNode;
    if (guard.gateWatches || !plan.plain) bytes += rounded(GateWatches::bytesFor(guard));
    if (plan.plain) return bytes;
    for (const JoinPlan& side : guard.sides) bytes += ofJoin(side);
    if (guard.main) bytes += ofJoin(*guard.main) + rounded(MatchGroup::bytesFor(*guard.main));
    return bytes + rounded(FrameMemory::bytesFor(guard));
  }

  [[nodiscard]] std::size_t ofDetectables(const std::vector<Detectable>& detectables) const {
    std::size_t bytes = 0;
    for (const Detectable& one : detectables) bytes += rounded(Detector::bytesFor(program_.detectables[one.id]));
    return bytes;
  }

  std::size_t ofRunning(const Frame& frame, int depth) {
    std::size_t call = 0;
    std::size_t beliefs = 0;
    for (const Step& step : frame.steps) {
      finishesLightly &= frame.thought || isLight(step);
      if (step.kind == StepKind::Conclude) {
        if (step.beliefCertainty != 0 && step.statement.left->kind != ExprKind::OwnAttribute) beliefs += kNode;
        usesParticulars |= step.beliefCertainty % 100 != 0 || step.factCertainty % 100 != 0;
      }
      if (step.kind != StepKind::Call) continue;
      const Activity& activity = *step.activity;
      if (activity.kind != ActivityKind::Composite) {
        using enum ActivityKind;
        usesParticulars |= activity.random != nullptr || activity.kind == Move || activity.kind == Get ||
                           activity.kind == Put || activity.kind == CreateObject;
      } else if (depth < kDeepest) {
        const FrameSet& inner = program_.composites[activity.id];
        call = std::max(call, rounded(inner.bytes) + ofDetectables(activity.detectables) + ofLevel(inner, depth + 1));
      }
    }
    return ofDetectables(frame.detectables) + beliefs + call;
  }

  const Program& program_;
  std::size_t framesSeen_ = 0;
};

}  // namespace

void planSpareRoom(const Program& program, Shape& shape, bool created) {
  Estimate estimate(program);
  const std::size_t forFrames = estimate.ofLevel(shape.frames, 0);
  shape.usesParticulars = created || estimate.usesParticulars || shape.reads.mayInclude(program.model->base.contains);
  const bool watched = std::ranges::any_of(
      shape.memberAt, [&](MemberId member) { return member != kNoMember && program.members[member].watchedByOthers; });
  shape.finishesLightly = estimate.finishesLightly && !watched && shape.frames.bytes <= 1024;
  const std::size_t bytes = (watched ? rounded(sizeof(Audience)) : 0) + forFrames +
                            (shape.usesParticulars ? rounded(sizeof(Particulars)) : 0) + (created ? kSpareGrain : 0);
  shape.spareBytes = static_cast<std::uint32_t>(std::min(bytes, kMostSpareBytes));
  shape.allGrains = shape.spareBytes == 0 ? 0 : UINT64_MAX >> (64 - shape.spareBytes / kSpareGrain);
}

}  // namespace brahms
