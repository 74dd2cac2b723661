#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/external_activity.h"
#include "engine/plan/guard_plan.h"
#include "engine/plan/shape.h"
#include "engine/plan/step_plan.h"
#include "engine/plan/type_set.h"
#include "model/model.h"

namespace brahms {

// As a name, it stands for `<creator>_no-name_<n>`.
inline constexpr std::string_view kNoName = "no-name";

// What must be kept up beside the statements on one member in one kind of store.
struct Indexes {
  std::uint8_t byValue = 0;  // for a relation, a `truthBit` for each truth value that is indexed
  bool bySubject = false;
};

constexpr std::uint8_t truthNumber(Value truth) { return truth.isUnknown() ? 2 : truth.isTrue() ? 0 : 1; }
constexpr std::uint8_t truthBit(Value truth) { return static_cast<std::uint8_t>(1U << truthNumber(truth)); }

// Where the model or the engine can read statements on a member.
struct Readers {
  bool inFacts = false;
  bool inOwnBeliefs = false;  // only by their holder: see Shape::reads
  bool inAllBeliefs = false;

  static constexpr Readers all() { return {true, true, true}; }
  [[nodiscard]] bool any() const { return inFacts || inOwnBeliefs || inAllBeliefs; }
};

struct MemberPlan {
  std::uint32_t cell = UINT32_MAX;
  MemberKind kind = MemberKind::Attribute;
  Readers readers;
  std::array<bool, 2> elaborate{};  // see Cell::kElaborate; in beliefs, in facts
  bool inNamedSlots = false;
  std::array<bool, 2> readByInnerGates{};  // as an own attribute; in beliefs, in facts
  bool watchedByOthers = false;            // as a fact
  bool timed = false;                      // something asks when its statements were made
  std::array<Indexes, 2> indexes;          // of beliefs, of facts
};

struct DetectablePlan {
  // The pattern's variables that the guard does not bind. While one is unbound it is a wildcard.
  std::vector<Register> wildcards;
  // Its left side is `<T>` with no variable and it misses nothing, so what it has seen is worth keeping.
  bool worthKeeping = false;
  // The watches that it needs unless a variable holds a list.
  std::uint32_t lookWatches = 0;
  std::uint32_t conditionWatches = 0;
  // The whole condition: for a frame that reads beliefs or facts, and for each set of unbound wildcards, as bits.
  std::array<std::vector<GuardPlan>, 2> conditions;
};

struct FramePlan {
  bool plain = false;              // a gate alone decides, and no values are remembered
  bool startsOnce = false;         // `repeat: false`, with no values to tell instances apart
  bool priorityVaries = false;     // with the values of variables, or with the performer
  bool hasOtherRegisters = false;  // which the guard does not bind
  bool hasDetectables = false;
  bool endsActivities = false;    // by a detectable, which can act only once one has begun
  bool hasMoments = false;        // when(N) detectables
  std::uint8_t newsAtFinish = 0;  // of a call
  std::uint8_t newsAtEnd = 0;
  std::uint32_t boundConcepts = 0;  // a bit for each of the first registers that the gate binds to one
  std::int64_t priority = 0;
  std::uint64_t nameHash = 0;
  const Frame* frame = nullptr;
  std::vector<StepPlan> steps;
  std::vector<Register> bound;  // by the guard
  GuardPlan guard;
};

// All that can be worked out about a model before a run.
struct Program {
  std::shared_ptr<const Model> model;
  ExternalActivities externals;

  std::vector<MemberPlan> members;
  std::vector<FramePlan> frames;
  std::vector<DetectablePlan> detectables;
  std::vector<FrameSet> composites;                  // by activity
  std::vector<const ExternalActivity*> externalsOf;  // by activity, where the class is a constant
  std::vector<bool> overridden;                      // by activity: another has its signature
  TypeSet rangedTypes;                               // those whose instances some variable ranges over
  TypeSet deletedTypes;
  std::deque<Expr> hiddenExpressions;  // for wildcards in detectables

  std::deque<Shape> shapes;
  Shape shapeOfWorld;
  std::vector<const Shape*> shapeOf;      // by concept
  std::vector<std::uint64_t> textHashes;  // of the texts that frames have as constants, else 0
  ConceptId libraryConcepts = 0;
  Register mostRegisters = 0;

  bool onlyForQuestions = false;  // see Replica
  bool readsEverything = false;
  bool anyoneReadsOthersPlaces = false;
  // Those about whose place someone else's belief can be read.
  TypeSet sightedTypes;
  std::vector<bool> sightedConcepts;
  bool placesMayChange = false;          // or beliefs about them, after start-up
  std::vector<BeliefsRead> beliefsRead;  // by definition
  bool copiesObjects = false;
  bool broadcasts = false;
  bool finishesConcernOthers = false;  // see StepPlan::othersAtFinish
  bool turnsConcernOthers = false;     // see StepPlan::othersAtTurn and FramePlan::boundConcepts
  bool declaresUnnamed = false;        // some concept has a name like those that created objects get

  // The declared concepts with this name, in model order.
  [[nodiscard]] std::span<const ConceptId> conceptsNamed(std::string_view name) const;

 private:
  mutable std::once_flag sortedByName_;
  mutable std::vector<ConceptId> byName_;
};

// Finds out what the model reads and deletes, so that a run can leave out the rest.
void findUsage(Program& program);

// Asks for the indexes that a guard's sources use.
void provideSources(Program& program, GuardPlan& guard);

// The part of that for types that the program already ranges over.
void numberRangedTypes(const Program& program, GuardPlan& guard);

void planDetectables(Program& program);

std::uint64_t hashText(std::string_view text, std::uint64_t seed = 0);

}  // namespace brahms
