#include "engine/plan/type_set.h"

#include "engine/plan/shape.h"

namespace brahms {

void TypeSet::add(Type type) {
  const std::uint32_t number = numberOf(type);
  if (number == byName_.size()) byName_.emplace(type.named, Numbered{type, number});
}

std::uint32_t TypeSet::numberOf(Type type) const {
  const auto [first, last] = byName_.equal_range(type.named);
  for (auto entry = first; entry != last; ++entry) {
    if (entry->second.type == type) return entry->second.number;
  }
  return static_cast<std::uint32_t>(byName_.size());
}

std::vector<std::uint32_t> TypeSet::including(const Shape& shape) const {
  std::vector<std::uint32_t> numbers;
  const auto append = [&](std::uint32_t number) { numbers.push_back(number); };
  forEachNamed(kNoConcept, shape.kind, append);
  for (const ConceptId ancestor : shape.ancestors) forEachNamed(ancestor, shape.kind, append);
  return numbers;
}

}  // namespace brahms
