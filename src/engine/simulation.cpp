#include "engine/simulation.h"

#include <algorithm>

#include "engine/match/availability.h"
#include "engine/match/reader.h"
#include "engine/state/describe.h"
#include "engine/state/listing.h"
#include "engine/state/problems.h"
#include "engine/work/chance.h"
#include "engine/work/rounds.h"
#include "engine/world/start_up.h"

namespace brahms {
namespace {

Instance* holderFor(const Run& run, Value holder) { return holder.isConcept() ? &run.instance(holder) : nullptr; }

Address addressFrom(Value subject, MemberId member, Value key) { return {subject, member, canonical(key)}; }

// Beliefs about others' places grow with the square of a crowd, so even an observed run leaves them out if they could
// never show.
bool mustKeepAllPlaces(const Program& program, const RunOptions& options) {
  const auto couldSee = [&](const Observer* observer) { return program.placesMayChange || observer->heedsStartUp(); };
  return options.keepEverything || program.readsEverything || std::ranges::any_of(options.observers, couldSee);
}

// Within an external activity the call is the cause.
void blameCaller(Run& run, Value source) {
  if (run.actor == nullptr) {
    run.cause = run.outsideCause;
    run.totals.lastEvent = run.now;
  }
  run.cause.source = source;
}

// Runs `action`, which returns whether the run has more to do.
Outcome outcomeOf(Run& run, Time until, const auto& action) {
  try {
    if (!run.error && !run.stopped && action()) return Outcome::Paused;
  } catch (const RunEnded&) {
    run.actor = nullptr;
  } catch (const std::bad_alloc&) {
    noteOutOfMemory(run, nullptr);
    throw;
  }
  if (run.error || run.stopped) return run.error ? Outcome::Failed : Outcome::Stopped;
  if (run.agenda.empty() && run.alarms.empty() && run.due.empty() && run.turns.empty()) return Outcome::Finished;
  run.simulation.idleUntil(until);
  return Outcome::Paused;
}

}  // namespace

Run::Run(Simulation& owner, std::shared_ptr<const Program> planned, RunOptions given)
    : simulation(owner),
      sharedProgram(std::move(planned)),
      program(*sharedProgram),
      model(*program.model),
      options(std::move(given)),
      observed(!options.observers.empty()),
      elaborateStores(observed ? Cell::kElaborate : 0),
      notesMentions(!program.deletedTypes.empty()),
      keepsEverything(observed || options.keepEverything || program.readsEverything),
      keepsAllPlaces(mustKeepAllPlaces(program, options)),
      everyoneNotices(keepsAllPlaces || program.anyoneReadsOthersPlaces),
      anyoneNotices(everyoneNotices || std::ranges::any_of(program.beliefsRead, &BeliefsRead::othersPlaces)),
      keepsOccupants(anyoneNotices || program.broadcasts),
      texts(model.texts),
      router(model),
      gateRegisters(program.mostRegisters),
      tokenRegisters(program.mostRegisters),
      agenda(arena, byRank) {
  for (const MemberPlan& member : program.members) keeps.push_back(keepsEverything ? Readers::all() : member.readers);
  for (const MemberId member : options.keptMembers) keeps[member] = Readers::all();
  for (Setting& setting : options.settings) {
    if (setting.value.isText()) setting.value.bits = texts.intern(setting.text);
  }
}

Simulation::Simulation(std::shared_ptr<const Program> program, RunOptions options)
    : run_(std::make_unique<Run>(*this, std::move(program), std::move(options))) {
  outcomeOf(*run_, 0, [&] {
    startUp(*run_);
    return true;
  });
}

Simulation::~Simulation() = default;

Outcome Simulation::run(Time until) {
  return outcomeOf(*run_, until, [&] {
    while (playRound(*run_, until)) {
    }
    return false;
  });
}

Outcome Simulation::step(Time until) {
  return outcomeOf(*run_, until, [&] { return playRound(*run_, until); });
}

void Simulation::idleUntil(Time until) {
  if (until <= run_->now) return;
  run_->now = until;
  run_->instantBeganAfter = run_->frameRuns;
}

const Model& Simulation::model() const { return run_->model; }
Time Simulation::now() const { return run_->now; }
const std::optional<Diagnostic>& Simulation::error() const { return run_->error; }

RunTotals Simulation::totals() const {
  RunTotals totals = run_->totals;
  totals.workframes = run_->frameRuns - totals.thoughtframes;
  totals.fingerprint = scramble(totals.fingerprint);
  return totals;
}

bool Simulation::exists(Value subject) const {
  return subject.isConcept() && subject.index() < run_->entries.size() && run_->exists(subject.bits);
}

ConceptKind Simulation::kindOf(Value subject) const { return run_->instance(subject).shape->kind; }
std::string Simulation::nameOf(Value subject) const { return brahms::nameOf(*run_, subject); }
std::string Simulation::qualifiedNameOf(Value subject) const { return brahms::qualifiedNameOf(*run_, subject); }

std::span<const Definition* const> Simulation::lineOf(Value subject) const {
  return run_->instance(subject).shape->line;
}

std::span<const ConceptId> Simulation::ancestorsOf(Value subject) const {
  return run_->instance(subject).shape->ancestors;
}

std::vector<Value> Simulation::instancesOf(Type type) const {
  std::vector<Value> found;
  for (const auto [instance, shape] : run_->entries) {
    if (instance != nullptr && !instance->deleted && isInRange(*run_, instance->value(), type)) {
      found.push_back(instance->value());
    }
  }
  std::ranges::sort(found, {}, &Value::bits);
  return found;
}

Value Simulation::findConcept(std::string_view name) const {
  const std::size_t dot = name.rfind('.');
  const auto declared = run_->program.conceptsNamed(name.substr(dot + 1));
  // The last is the model's own where it shadows the library's.
  for (auto id = declared.rbegin(); id != declared.rend(); ++id) {
    if (dot == std::string_view::npos || model().qualifiedName(*id) == name) return Value::ofConcept(*id);
  }
  for (const auto [created, shape] : std::span(run_->entries).subspan(model().concepts.size())) {
    if (created != nullptr && !created->deleted && created->createdName() == name) return created->value();
  }
  return {};
}

std::string_view Simulation::text(Value value) const { return run_->texts[value.text()]; }
TextId Simulation::intern(std::string_view text) { return run_->texts.intern(text); }
void Simulation::describe(std::string& out, Value value) const { brahms::describe(*run_, out, value); }
void Simulation::describe(std::string& out, const Statement& statement) const {
  brahms::describe(*run_, out, statement);
}

Value Simulation::convert(Value value, Type type) const {
  const Value converted = brahms::convert(*run_, value, type, false);
  return isPlain(converted) ? converted : Value();
}

void Simulation::print(Value actor, std::string_view line) {
  run_->fingerprint(hashText(line));
  if (run_->options.print) run_->options.print(line);
  run_->tell([&](Observer& observer) { observer.printed(actor, line); });
}

std::uint64_t Simulation::draw(Value actor) { return brahms::draw(*run_, run_->instance(actor)); }

void Simulation::actAs(Value actor) {
  const bool declared = actor.isConcept() && actor.index() < model().concepts.size();
  run_->outsideCause = {.actor = actor, .span = declared ? model().concepts[actor.index()].span : SourceSpan()};
}

std::optional<Statement> Simulation::read(Value holder, Value subject, MemberId member, Value key) const {
  const Address address = addressFrom(subject, member, key);
  const Value value = lookUp(*run_, holderFor(*run_, holder), address);
  if (!isPlain(withoutNegation(value))) return std::nullopt;
  return statementOf(address, value);
}

std::vector<Statement> Simulation::statements(Value holder, Value subject, MemberId member) const {
  std::vector<Statement> found;
  listStatements(*run_, holderFor(*run_, holder), subject, member, found);
  sortStatements(*run_, found);
  return found;
}

Time Simulation::madeAt(Value holder, const Statement& statement) const {
  const MadeAt* made = run_->madeAt.find(addressKey(findCell(*run_, holderFor(*run_, holder), addressOf(statement))));
  return made == nullptr ? 0 : made->time;
}

void Simulation::store(Value holder, const Statement& statement, Value source) {
  blameCaller(*run_, source);
  run_->fingerprint(run_->stableBits(statement.value));
  brahms::store(*run_, holderFor(*run_, holder), wellFormed(*run_, statement));
}

void Simulation::remove(Value holder, Value subject, MemberId member, Value key) {
  blameCaller(*run_, {});
  if (!key.isNone()) return brahms::remove(*run_, holderFor(*run_, holder), addressFrom(subject, member, key));
  for (const Statement& statement : statements(holder, subject, member)) {
    brahms::remove(*run_, holderFor(*run_, holder), addressOf(statement));
  }
}

std::vector<Simulation::Instance> Simulation::matches(Value actor, const Frame& frame) {
  Level* level = run_->instance(actor).root;
  if (level == nullptr) return {};
  const auto& slots = level->set->slots;
  const auto slot = std::ranges::find(slots, &frame, &FramePlan::frame);
  if (slot == slots.end()) return {};
  return listInstances(*run_, *level, static_cast<std::uint32_t>(slot - slots.begin()));
}

}  // namespace brahms
