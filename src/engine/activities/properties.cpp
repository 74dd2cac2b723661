#include "engine/activities/properties.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/match/values.h"
#include "engine/state/describe.h"
#include "engine/state/problems.h"
#include "engine/work/chance.h"
#include "engine/work/lists.h"

namespace brahms {
namespace {

std::string kindsInWords(KindSet kinds) {
  static constexpr std::array kWords{
      "a group", "an agent", "a class", "an object", "a conceptual class", "a conceptual object", "an area definition",
      "an area"};
  std::string words;
  for (std::size_t kind = 0; kind < kWords.size(); ++kind) {
    if (contains(kinds, ConceptKind(kind))) words.append(words.empty() ? "" : " or ").append(kWords[kind]);
  }
  return words;
}

std::int64_t priorityFrom(const Run& run, Value value) {
  const Value whole = convert(run, value, {TypeKind::Integer}, true);
  return whole.kind == ValueKind::Integer ? whole.integer() : 0;
}

}  // namespace

const Activity& overridingVersion(const Instance& actor, const Activity& activity) {
  const auto& overriders = actor.shape->overriders;
  const auto found = std::ranges::lower_bound(overriders, activity.signature, {}, &Activity::signature);
  return found != overriders.end() && (*found)->signature == activity.signature ? **found : activity;
}

std::int64_t varyingPriorityOf(const Run& run, const Instance& actor, const Frame& frame, const Value* registers) {
  if (frame.priority != nullptr) return priorityFrom(run, argumentValue(*frame.priority, actor, registers));
  std::optional<std::int64_t> highest;
  for (const Step& step : frame.steps) {
    if (step.kind != StepKind::Call) continue;
    const Activity& activity = versionFor(run, actor, step);
    const std::int64_t priority = priorityFrom(run, propertyValue(activity.priority, activity, step, actor, registers));
    highest = std::max(highest.value_or(priority), priority);
  }
  return highest.value_or(0);
}

void Performance::failOn(Property property, std::string_view title, std::string_view wanted) const {
  const Value given = value(property);
  const std::string found = given.isNone()   ? "has no value"
                            : given.isList() ? "is a list from a collectall variable"
                                             : "is " + described(run, given);
  fail(run, run_messages::kBadValue, work.step->span,
       fmt::format("the {} of {} {}, but it must be {}", title, name(), found, wanted),
       {{fmt::format("{} is declared here", name()), activity.span}});
}

std::int64_t Performance::truncatedNumber(Property property, std::string_view title) const {
  const Value whole = convert(run, value(property), {TypeKind::Integer}, true);
  if (whole.kind != ValueKind::Integer) failOn(property, title, "a whole number");
  return whole.integer();
}

bool Performance::truth(Property property, std::string_view title, bool otherwise) const {
  if (property == nullptr) return otherwise;
  const Value given = value(property);
  if (given.kind != ValueKind::Boolean) failOn(property, title, "true or false");
  return given.isTrue();
}

std::string_view Performance::text(Property property, std::string_view title, std::string_view otherwise) const {
  if (property == nullptr) return otherwise;
  const Value given = value(property);
  if (!given.isText()) failOn(property, title, "a symbol or a string");
  return run.texts[given.text()];
}

bool Performance::says(Property property, std::string_view title, std::string_view word, std::string_view usual) const {
  const std::string_view given = text(property, title, usual);
  if (given != word && given != usual) failOn(property, title, fmt::format("{} or {}", word, usual));
  return given == word;
}

Instance& Performance::ofKind(Value value, Property property, std::string_view title, KindSet kinds) const {
  if (!value.isConcept() || !contains(kinds, run.shapeOf(value).kind)) {
    failOn(property, title, kindsInWords(kinds));
  }
  return run.instance(value);
}

Instance* Performance::one(Property property, std::string_view title, KindSet kinds) const {
  return property == nullptr ? nullptr : &ofKind(value(property), property, title, kinds);
}

Few<Instance*> Performance::several(const Properties& properties, std::string_view title, KindSet kinds) const {
  Few<Instance*> found;
  if (properties.size() == 1 && !value(properties.front()).isList()) {
    found.push_back(one(properties.front(), title, kinds));
    return found;
  }
  for (const Property property : properties) {
    const Value given = value(property);
    for (const Value item : itemsOf(given)) {
      Instance& instance = ofKind(item, property, title, kinds);
      if (!std::exchange(instance.marked, true)) found.push_back(&instance);
    }
  }
  for (Instance* instance : found) instance->marked = false;
  return found;
}

void Performance::fillRegisters(Value* registers) const {
  std::copy_n(work.registers(), activity.inherited, registers);
  for (Register reg = activity.inherited; reg < activity.parameters.size(); ++reg) {
    const Value given = argumentValue(*work.step->arguments[reg - activity.inherited], actor, work.registers());
    const Value converted = given.isConcept() ? given : convert(run, given, activity.parameters[reg].type, true);
    registers[reg] = isPlain(converted) ? converted : given;
  }
}

Few<Value> Performance::registers() const {
  Few<Value> values(activity.parameters.size());
  fillRegisters(values.data());
  return values;
}

void Performance::bind(Property destination, std::span<const Value> values) const {
  if (destination == nullptr) return;
  const Expr& variable = inCallersTerms(*destination, activity, *work.step);
  if (variable.kind != ExprKind::Variable) failOn(destination, "destination", "an unbound variable");
  bindVariable(run, work, variable.index, values);
}

Time Performance::unusualDuration(Time longest) const {
  const Time shortest =
      truth(activity.random, "random", false) ? wholeNumber(activity.minDuration, "min_duration", 0) : longest;
  if (shortest < 0 || longest < 0) {
    fail(run, run_messages::kBadDuration, work.step->span,
         fmt::format("{} would take {} seconds, but a duration cannot be negative", name(),
                     std::min(shortest, longest)));
  }
  if (shortest > longest) {
    fail(run, run_messages::kBadDuration, work.step->span,
         fmt::format("the min_duration of {}, {}, is above its max_duration, {}", name(), shortest, longest));
  }
  if (shortest == longest) return longest;
  return shortest + static_cast<Time>(drawBelow(run, actor, static_cast<std::uint64_t>(longest - shortest) + 1));
}

void Performance::failTooLong(Time duration) const {
  fail(run, run_messages::kBadDuration, work.step->span,
       fmt::format("{} would take {} seconds, and end after the clock's last second, {}", name(), duration,
                   Agenda::kLastTime));
}

}  // namespace brahms
