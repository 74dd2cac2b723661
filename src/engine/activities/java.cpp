#include <fmt/core.h>

#include "engine/activities/activities.h"
#include "engine/match/values.h"
#include "engine/state/describe.h"
#include "engine/state/problems.h"
#include "engine/state/store.h"

#include "engine/work/lists.h"
#include "engine/work/work.h"
#include "engine/world/creation.h"
#include "engine/world/start_up.h"

namespace brahms {
namespace {

class Call final : public ExternalCall {
 public:
  explicit Call(const Performance& performance)
      : performance_(performance), run_(performance.run), registers_(performance.registers()) {}

  [[nodiscard]] Simulation& simulation() const override { return run_.simulation; }
  [[nodiscard]] Value performer() const override { return performance_.actor.value(); }
  [[nodiscard]] const Activity& activity() const override { return performance_.activity; }
  [[nodiscard]] std::span<const Value> arguments() const override {
    return std::span(registers_).subspan(activity().inherited);
  }

  [[nodiscard]] std::string_view className() const override {
    return performance_.text(activity().javaClass, "class", "");
  }
  [[nodiscard]] bool passesVariable(std::size_t position) const override {
    return performance_.work.step->arguments.at(position)->kind == ExprKind::Variable;
  }

  void bind(std::size_t position, Value value) override {
    const Expr& argument = *performance_.work.step->arguments.at(position);
    const std::string_view parameter = run_.model.texts[parameters()[position].name];
    if (argument.kind != ExprKind::Variable) {
      fail(fmt::format("{} gives a result through {}, so the call must pass a variable there", performance_.name(),
                       parameter));
    }
    const Value converted = convert(run_, value, argument.type, true);
    if (!isPlain(converted)) {
      fail(fmt::format("{} gave {} for {}, which is not of the variable's type", performance_.name(),
                       described(run_, value), parameter));
    }
    run_.fingerprint(run_.stableBits(converted));
    bindVariable(run_, performance_.work, argument.index, {&converted, 1});
    registers_[activity().inherited + position] = converted;
  }

  Value createObject(ConceptId ofClass, std::string_view name) override {
    Instance* parent = run_.entries.at(ofClass).instance;
    if (parent->shape->kind != ConceptKind::Class)
      fail(fmt::format("{} is not a class", nameOf(run_, parent->value())));
    makeRoomFor(performance_, 1);
    Instance& object = create(performance_, shapeFor(run_, ConceptKind::Object, {&parent, 1}, kNoConcept), name);
    startUp(run_, object, {}, nullptr);
    run_.blame(CauseKind::External, performance_.work);
    return object.value();
  }

  void lastUntil(Time time) override {
    if (!performance_.actsAtStart())
      fail(fmt::format("{} sets its own duration, so it needs `when: start;`", performance_.name()));
    cancelTimer(run_, performance_.actor);
    performance_.work.time = performance_.endAfter(std::max(time, run_.now) - run_.now);
    performance_.work.endIsFixed = true;
    setTimer(run_, performance_.work);
  }

  void believeAt(Time time, const Statement& statement) override {
    if (time <= run_.now) return run_.simulation.store(performer(), statement);
    run_.alarms.emplace(performance_.endAfter(time - run_.now),
                        Alarm{performer(), wellFormed(run_, statement), run_.cause});
  }

  void record(std::string_view name, double value) override {
    run_.fingerprint(hashText(name) + Value::ofDouble(value).bits);
    if (run_.options.record) run_.options.record(name, value);
    run_.tell([&](Observer& observer) { observer.recorded(performer(), name, value); });
  }

  void stopRun(std::string text) override {
    brahms::fail(run_, run_messages::kExternalFailure, performance_.work.step->span, std::move(text));
  }

 private:
  const Performance& performance_;
  Run& run_;
  Few<Value> registers_;
};

}  // namespace

void ExternalCall::print(std::string_view line) const { simulation().print(performer(), line); }
std::uint64_t ExternalCall::draw() const { return simulation().draw(performer()); }

void callExternal(const Performance& performance) {
  // An external activity may be slow, and Ctrl-C should not wait for thousands of them.
  constexpr std::size_t kEffortOfACall = 64;
  Run& run = performance.run;
  Call call(performance);
  const ExternalActivity* external = run.program.externalsOf[performance.activity.id];
  if (external == nullptr) {
    const std::string_view name = call.className();
    auto found = run.program.externals.find(name);
    if (found == run.program.externals.end()) found = run.program.externals.find("");
    if (found == run.program.externals.end()) call.fail(fmt::format("the Java class \"{}\" is not available", name));
    external = &found->second;
  }
  run.effort += kEffortOfACall;
  run.blame(CauseKind::External, performance.work);
  external->perform(call);
}

}  // namespace brahms
