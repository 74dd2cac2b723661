#pragma once

#include <bit>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/observer.h"
#include "engine/plan/program.h"
#include "engine/simulation.h"
#include "engine/state/agenda.h"
#include "engine/state/arena.h"
#include "engine/state/few.h"
#include "engine/state/instance.h"
#include "engine/state/level.h"
#include "engine/state/own_memory.h"
#include "engine/state/rank_set.h"
#include "engine/state/run_texts.h"
#include "routes/router.h"
#include "support/huge_pages.h"

namespace brahms {

struct Join;

struct Turn {
  Instance* actor;
  std::size_t rank;  // so that putting turns in order need not wait for their actors
};

struct MadeAt {
  Key key;  // the cell's address
  Time time = 0;
};

struct CreatedShape {
  Definition definition;
  Shape shape;
};

// A belief that an actor will get at a set time.
struct Alarm {
  Value actor;
  Statement statement;
  Cause cause;
};

// How often each frame started just before the limit for an instant, to name the ones that go round.
struct Spinning {
  std::map<std::uint32_t, std::pair<std::uint64_t, std::string>> startsAndActor;  // by frame
  Time time = 0;
};

// The whole state of a run. The files in match/, work/, activities/ and world/ are what can happen to it.
struct Run {
  Run(Simulation& owner, std::shared_ptr<const Program> planned, RunOptions given);

  Simulation& simulation;
  std::shared_ptr<const Program> sharedProgram;
  const Program& program;
  const Model& model;
  RunOptions options;
  bool observed;
  std::uint8_t elaborateStores;  // Cell::kElaborate if observed
  bool notesMentions;
  bool keepsEverything;
  bool keepsAllPlaces;  // everyone's, in everyone's beliefs
  bool everyoneNotices;
  bool anyoneNotices;
  bool keepsOccupants;
  std::vector<Readers> keeps;  // by member

  Arena arena;
  RunTexts texts;
  Router router;

  // Who there is
  std::vector<Entry, LargeAllocator<Entry>> entries;  // by index
  std::vector<std::uint32_t> freeIndexes;
  std::vector<std::uint32_t> deletedIndexes;  // of created ones, until they are reclaimed
  std::vector<Instance*> agents;              // in model order, with deleted ones until they are reclaimed
  std::map<Few<ConceptId>, CreatedShape> createdShapes;
  std::map<std::string, std::uint64_t, std::less<>> namesGiven;  // the last number added to each
  std::uint64_t creations = 0;
  std::uint64_t liveCreations = 0;
  std::uint64_t liveActors = 0;
  bool anyDeleted = false;
  bool actorsDeleted = false;  // since the last reclaiming: agents, or objects with frames

  // What is stored and watched
  Instance world{.shape = &program.shapeOfWorld};  // owns what no instance does, such as indexes of facts
  KeyTable<MadeAt> madeAt;
  KeyTable<Join> sharedJoins;
  std::vector<Join*> joins;
  std::multimap<FrameRun, std::vector<Value>> lists;  // by the frame that owns them
  std::vector<Value> gateRegisters;
  std::vector<Value> tokenRegisters;

  // Time
  Time now = 0;
  Agenda::Actors byRank;
  Agenda agenda;
  std::multimap<Time, Alarm> alarms;
  RankSet due;
  std::vector<Turn> lineUp;  // of those who finish in this round, and then of those who have a turn
  std::vector<Turn> otherLineUp;
  RankSet turns;
  RankSet nextTurns;
  std::uint32_t firstRankToCome = 0;  // in this round
  std::uint64_t suspensions = 0;

  // What is going on
  Instance* actor = nullptr;
  const Work* thought = nullptr;
  Cause cause;         // kept only if observed
  Cause outsideCause;  // of changes between rounds
  bool momentsAreLive = false;
  // Reused, so that the steady state allocates nothing.
  std::vector<Statement> statementsInHand;
  std::string nameInHand;

  // Bookkeeping
  RunTotals totals;
  FrameRun frameRuns = 0;
  FrameRun instantBeganAfter = 0;
  FrameRun nextCheckAt = 0;
  Spinning spinning;
  std::size_t garbageBytes = 0;
  std::size_t textBytesKept = 0;
  std::size_t effort = 0;  // since RunOptions::goOn was last asked
  std::uint64_t creationsAtLastShuffle = 0;
  std::set<std::pair<SourceSpan, std::string_view>> warned;
  std::optional<Diagnostic> error;
  bool stopped = false;

  [[nodiscard]] Instance* instanceAt(std::size_t index) const { return entries[index].instance; }
  [[nodiscard]] Instance& instance(Value value) const { return *instanceAt(value.index()); }

  [[nodiscard]] const Shape& shapeOf(Value value) const { return *entries[value.index()].shape; }

  // False once it has been reclaimed.
  [[nodiscard]] bool exists(std::uint64_t id) const {
    const Instance* there = instanceAt(Value::ofConcept(id).index());
    return there != nullptr && there->id == id;
  }

  // A null holder is the world.
  [[nodiscard]] bool isKept(const Instance* holder, MemberId member) const {
    if (holder == nullptr) return keeps[member].inFacts;
    return keeps[member].inAllBeliefs || (keeps[member].inOwnBeliefs && holder->shape->reads.mayInclude(member));
  }

  OwnMemory memoryOf(Instance& owner) { return {arena, owner}; }

  Particulars& particularsOf(Instance& instance) {
    if (instance.particulars == nullptr) addParticulars(instance);
    return *instance.particulars;
  }

  [[gnu::noinline]] void addParticulars(Instance& instance) {
    instance.particulars = memoryOf(instance.shape->usesParticulars ? instance : world).make<Particulars>();
  }

  WorkDetails& detailsOf(Work& work) {
    if (work.details == nullptr) work.details = memoryOf(*work.level->actor).make<WorkDetails>();
    return *work.details;
  }

  WorkDetails::Lists& listsOf(Work& work) {
    using Values = std::pmr::vector<Value>;
    WorkDetails::Lists*& own = detailsOf(work).lists;
    if (own == nullptr) own = arena.make<WorkDetails::Lists>(Values(&arena), Values(&arena));
    return *own;
  }

  // Gives the actor a turn: in this round if its place has not yet come, else in the next.
  void wake(Instance& sleeper, std::uint8_t news) {
    if ((sleeper.news & kAwake) == 0) (sleeper.rank >= firstRankToCome ? turns : nextTurns).insert(sleeper.rank);
    sleeper.news |= news | kAwake;
  }

  void tell(const auto& event) const {
    for (Observer* observer : options.observers) event(*observer);
  }

  void blame(CauseKind kind, const Work& work) {
    if (observed) [[unlikely]]
      cause = {kind, work.level->actor->value(), work.run, work.step->span};
  }

  void fingerprint(std::uint64_t bits) {
    totals.fingerprint = (std::rotl(totals.fingerprint, 23) ^ bits) * 0x9E3779B97F4A7C15;
  }

  // These leave out what depends on the size of the library or on when memory was reclaimed.
  [[nodiscard]] std::uint64_t stableId(std::uint64_t id) const {
    if (id >> 32 != 0) return id >> 32 << 32;
    return id < program.libraryConcepts ? 0 : id - program.libraryConcepts + 1;
  }
  [[nodiscard, gnu::always_inline]] std::uint64_t stableBits(Value value) const {
    return value.kind <= ValueKind::Double ? value.bits : stableBitsOfReference(value);
  }
  [[nodiscard]] std::uint64_t stableBitsOfReference(Value value) const {
    if (value.isConcept()) return stableId(value.bits);
    if (!value.isText()) return 0;
    return value.text() < program.textHashes.size() && program.textHashes[value.text()] != 0
               ? program.textHashes[value.text()]
               : hashText(texts[value.text()]);
  }
};

}  // namespace brahms
