#include "sema/foresight.h"

#include <map>
#include <set>

namespace brahms::sema {
namespace {

using Names = std::set<std::string_view>;

// In the waves that repeated analyses would make, so that a name which an earlier wave declares loads nothing.
void loadInWaves(Loader& loader, const auto& namesIn) {
  const Units& units = loader.units();
  Names declared;
  for (std::size_t first = 0, last = 0; first < units.size(); first = last) {
    last = units.size();
    for (std::size_t at = first; at < last; ++at) {
      const syntax::Tree& tree = units[at]->tree;
      for (const syntax::NodeId node : tree.concepts) declared.insert(syntax::Node(tree, node).first().text());
    }
    for (std::size_t at = first; at < last; ++at) {
      for (const std::string_view name : namesIn(*units[at])) {
        if (!declared.contains(name)) loader.loadBeside(*units[at], name);
      }
    }
  }
}

}  // namespace

void loadAllThatIsNamed(Loader& loader) {
  loadInWaves(loader, [](const Unit& unit) {
    Names names;
    for (syntax::NodeId id = 1; id < unit.tree.nodes.size(); ++id) {
      if (const syntax::Node node(unit.tree, id); node.is(syntax::NodeKind::Name)) names.insert(node.text());
    }
    return names;
  });
}

void loadAsForeseen(Loader& loader, const Units& foreseen, std::span<const NameUse> uses) {
  std::map<std::string_view, Names> conceptsIn;
  for (const NameUse& use : uses) {
    const Unit& unit = *foreseen[use.use.file];
    const std::string_view name = unit.tree.text.substr(use.use.offset, use.use.length);
    const bool isSimple = name.find('.') == std::string_view::npos;
    if (use.kind == NameKind::Concept && isSimple) conceptsIn[unit.location.native()].insert(name);
  }
  loadInWaves(loader, [&](const Unit& unit) { return conceptsIn[unit.location.native()]; });
}

}  // namespace brahms::sema
