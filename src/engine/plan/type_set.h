#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "model/type.h"

namespace brahms {

struct Shape;

// Types of concepts, each with a number. Finding those of an instance costs the same however many there are.
class TypeSet {
 public:
  void add(Type type);
  [[nodiscard]] bool empty() const { return byName_.empty(); }
  // One that no type has, if it is not there.
  [[nodiscard]] std::uint32_t numberOf(Type type) const;

  // The numbers of those that include every concept of the shape.
  [[nodiscard]] std::vector<std::uint32_t> including(const Shape& shape) const;
  // And of those that have this name and include its concepts of a kind.
  void forEachNamed(ConceptId name, ConceptKind kind, const auto& visit) const {
    const auto [first, last] = byName_.equal_range(name);
    for (auto entry = first; entry != last; ++entry) {
      if (contains(entry->second.type.kinds, kind)) visit(entry->second.number);
    }
  }

 private:
  struct Numbered {
    Type type;
    std::uint32_t number;
  };

  std::multimap<ConceptId, Numbered> byName_;
};

}  // namespace brahms
