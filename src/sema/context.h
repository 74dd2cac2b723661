#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "model/model.h"
#include "sema/concept_names.h"
#include "sema/hierarchy.h"
#include "sema/reporter.h"
#include "sema/unit.h"
#include "support/prefetch.h"

namespace brahms::sema {

using syntax::Node;
using syntax::NodeKind;
using syntax::Word;

// What the passes share. A function that fails gives null or none, and the cause has then been reported.
struct Context {
  Context(Model& target, const Units& files, bool recordsUses)
      : model(target), units(files), report(files, recordsUses), names(target, files, report), hierarchy(target) {}

  // Passes go through the concepts in order, so this also starts to fetch the next one's text, and its nodes, which
  // lie just before its own.
  [[nodiscard]] Node nodeOf(ConceptId id) const {
    constexpr std::ptrdiff_t kMostBytes = 4096;
    const syntax::Tree& tree = units[model.concepts[id].span.file]->tree;
    if (id + 2 < conceptNodes.size() && model.concepts[id + 2].span.file == tree.file) {
      const std::ptrdiff_t nodes = conceptNodes[id + 1] - conceptNodes[id];
      prefetchRange(&tree.nodes[conceptNodes[id]], 0,
                    std::min<std::ptrdiff_t>(nodes * std::ptrdiff_t{sizeof(syntax::NodeData)}, kMostBytes));
      const std::ptrdiff_t start = model.concepts[id + 1].span.offset;
      prefetchRange(tree.text.data(), start,
                    std::min<std::ptrdiff_t>(model.concepts[id + 2].span.offset, start + kMostBytes));
    }
    return {tree, conceptNodes[id]};
  }
  [[nodiscard]] std::string_view nameOf(ConceptId id) const { return model.texts[model.concepts[id].name]; }
  [[nodiscard]] bool isBuiltIn(SourceSpan span) const { return units[span.file]->builtIn; }
  [[nodiscard]] std::string_view textAt(SourceSpan span) const {
    return units[span.file]->tree.text.substr(span.offset, span.length);
  }
  Definition& definitionOf(ConceptId id) { return model.definitions[model.concepts[id].definition]; }

  Model& model;
  const Units& units;
  Reporter report;
  ConceptNames names;
  Hierarchy hierarchy;
  std::vector<syntax::NodeId> conceptNodes;     // by ConceptId
  std::vector<Node> activityNodes;              // by the activity's id
  std::vector<ConceptId> declaring;             // the concepts that have a Definition of their own
  std::set<const Activity*> unsoundActivities;  // an error may have cost them a property
  std::set<SourceSpan> warnedOf;                // declarations about which one warning is enough
  std::set<SourceSpan> mayBeText;               // arguments that could be symbols if no concept had their name
};

// The items of all of a declaration's sections of one kind, without those that could not be parsed.
void forEachItem(Node declaration, Word section, const auto& visit) {
  for (const Node child : declaration) {
    if (!child.is(NodeKind::Section) || child.word() != section) continue;
    for (const Node item : child) {
      if (!item.is(NodeKind::Error)) visit(item);
    }
  }
}

}  // namespace brahms::sema
