#include "engine/state/describe.h"

#include <array>
#include <charconv>

#include "support/literal_text.h"

namespace brahms {
namespace {

void appendName(const Run& run, std::string& out, Value subject) {
  if (subject.index() >= run.model.concepts.size()) {
    out += run.instance(subject).createdName();
    return;
  }
  const Concept& declared = run.model.concepts[subject.index()];
  if (declared.sharesName) {
    out += run.model.shownName(subject.index());
  } else {
    out += run.model.texts[declared.name];
  }
}

void appendNumber(std::string& out, auto number) {
  std::array<char, 32> digits;
  out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void appendList(const Run& run, std::string& out, const std::vector<Value>& items) {
  out += '[';
  for (const Value& item : items) {
    if (&item != items.data()) out += ',';
    describe(run, out, item);
  }
  out += ']';
}

}  // namespace

std::string nameOf(const Run& run, Value subject) { return described(run, subject); }

std::string qualifiedNameOf(const Run& run, Value subject) {
  return subject.index() < run.model.concepts.size() ? run.model.qualifiedName(subject.index()) : nameOf(run, subject);
}

void describe(const Run& run, std::string& out, Value value) {
  switch (value.kind) {
    case ValueKind::None:
      out += '?';
      break;
    case ValueKind::Unknown:
      out += "unknown";
      break;
    case ValueKind::Boolean:
      out += value.isTrue() ? "true" : "false";
      break;
    case ValueKind::Integer:
      return appendNumber(out, value.integer());
    case ValueKind::Double:
      return appendDouble(out, value.number());
    case ValueKind::Symbol:
    case ValueKind::String:
      return appendText(out, run.texts[value.text()], value.kind == ValueKind::String);
    case ValueKind::Concept:
      return appendName(run, out, value);
    case ValueKind::List:
      return appendList(run, out, value.list());
  }
}

void describe(const Run& run, std::string& out, const Statement& statement) {
  const Member& member = run.model.members[statement.member];
  describe(run, out, statement.subject);
  out += member.kind == MemberKind::Relation ? ' ' : '.';
  out += run.model.texts[member.name];
  if (member.kind == MemberKind::Relation) {
    out += ' ';
    describe(run, out, statement.key);
    if (statement.value.isTrue()) return;
    out += " is ";
  } else {
    if (member.kind == MemberKind::Map) {
      out += '(';
      describe(run, out, statement.key);
      out += ')';
    }
    out += statement.negated ? " != " : " = ";
  }
  describe(run, out, statement.value);
}

std::string described(const Run& run, Value value) {
  std::string text;
  describe(run, text, value);
  return text;
}

void describeBindings(const Run& run, std::string& out, const Work& work) {
  constexpr std::size_t kLongestShown = 80;
  for (const Register reg : work.plan->bound) {
    const std::string value = described(run, work.registers()[reg]);
    out.append(" ").append(run.model.texts[work.frame().variables[reg].name]).append("=");
    out += value.size() > kLongestShown ? "..." : value;
  }
}

}  // namespace brahms
