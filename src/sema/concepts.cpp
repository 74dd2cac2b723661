#include <algorithm>
#include <map>

#include "sema/compile.h"
#include "sema/library.h"
#include "sema/passes.h"
#include "sema/types.h"
#include "support/huge_pages.h"

namespace brahms::sema {
namespace {

ConceptId libraryConcept(const Context& context, std::string_view name, ConceptKind kind) {
  const ConceptId id = context.names.inPackage(kBasePackage, name);
  if (id == kNoConcept || context.model.concepts[id].kind != kind) {
    throw UnusableModelPath(fmt::format("the base library is damaged: it has no {}", name));
  }
  return id;
}

// Initial statements, and the properties that a Concept holds itself, need no Definition.
bool needsOwnDefinition(Node declaration) {
  for (const Node child : declaration) {
    if (child.is(NodeKind::Section) && child.first() && child.word() != Word::InitialBeliefs &&
        child.word() != Word::InitialFacts) {
      return true;
    }
    if (!child.is(NodeKind::Property)) continue;
    const std::string_view name = child.first().text();
    if (name != "location" && name != "display" && name != "icon") return true;
  }
  return false;
}

ConceptId resolveOfKind(Context& context, Node name, ConceptId user, ConceptKind wanted, std::string_view link) {
  const ConceptId id = context.names.resolve(name, kindName(wanted), kindSet(wanted));
  if (id == kNoConcept || context.model.concepts[id].kind == wanted) return id;
  const Concept& found = context.model.concepts[id];
  context
      .report(messages::kWrongParent, name.span(), "{} can only {} {}, but '{}' is {}",
              withArticle(kindName(context.model.concepts[user].kind)), link, withArticle(kindName(wanted)),
              context.nameOf(id), withArticle(kindName(found.kind)))
      .note("it is declared here", found.span);
  return kNoConcept;
}

void resolveWholes(Context& context, ConceptId id, Node list) {
  Model& model = context.model;
  const ConceptKind wanted =
      model.concepts[id].kind == ConceptKind::Area ? ConceptKind::Area : ConceptKind::ConceptualObject;
  Range& range = model.concepts[id].partOf;
  range.first = static_cast<std::uint32_t>(model.wholes.size());
  for (const Node name : list) {
    const ConceptId whole = resolveOfKind(context, name, id, wanted, "be part of");
    if (whole != kNoConcept) model.wholes.push_back(whole);
  }
  range.count = static_cast<std::uint32_t>(model.wholes.size()) - range.first;
}

void readParents(Context& context, ConceptId id, Node declaration, std::vector<ConceptId>& parents) {
  const ConceptKind kind = context.model.concepts[id].kind;
  const ConceptKind wanted = typeKindOf(kind);
  const std::string_view link = wanted == ConceptKind::Group ? "be a member of"
                                : isInstance(kind)           ? "be an instance of"
                                                             : "extend";
  for (const Node child : declaration) {
    if (child.is(NodeKind::PartOf)) resolveWholes(context, id, child);
    if (!child.is(NodeKind::Name) && !child.is(NodeKind::Dotted)) continue;
    const ConceptId parent = resolveOfKind(context, child, id, wanted, link);
    if (parent == kNoConcept) {
      context.hierarchy.markIncomplete(id);
    } else {
      parents.push_back(parent);
    }
  }
  if (parents.empty() && id != baseOf(context.model, kind)) parents.push_back(baseOf(context.model, kind));
}

}  // namespace

void declareConcepts(Context& context) {
  Model& model = context.model;
  std::size_t count = 0;
  std::size_t paths = 0;
  for (const auto& unit : context.units) {
    count += unit->tree.concepts.size();
    paths += unit->tree.paths.size();
  }
  reserveLarge(model.paths, paths);
  reserveLarge(model.concepts, count);
  reserveLarge(context.conceptNodes, count);
  model.texts.reserve(count + paths);
  for (const auto& unit : context.units) {
    for (const syntax::NodeId declaration : unit->tree.concepts) {
      const Node node(unit->tree, declaration);
      const auto id = static_cast<ConceptId>(model.concepts.size());
      Concept& added = model.concepts.emplace_back();
      added.name = model.texts.intern(node.first().text());
      added.span = node.first().span();
      added.external = node.word() == Word::External;
      added.kind =
          added.external ? ConceptKind::Agent : static_cast<ConceptKind>(syntax::kConceptWords.indexOf(node.word()));
      context.conceptNodes.push_back(node.id());
      context.names.declareLast();
      context.report.use({added.span, added.span, NameKind::Concept, typeOfConcept(model, id), id});
    }
  }
  model.base.baseGroup = libraryConcept(context, "BaseGroup", ConceptKind::Group);
  model.base.baseClass = libraryConcept(context, "BaseClass", ConceptKind::Class);
  model.base.baseAreaDef = libraryConcept(context, "BaseAreaDef", ConceptKind::AreaDef);
  model.base.baseConceptualClass = libraryConcept(context, "BaseConceptualClass", ConceptKind::ConceptualClass);
}

void resolveParents(Context& context) {
  Model& model = context.model;
  std::map<std::vector<ConceptId>, std::uint32_t> shared;
  std::vector<ConceptId> parents;
  for (ConceptId id = 0; id < model.concepts.size(); ++id) {
    parents.clear();
    const Node declaration = context.nodeOf(id);
    readParents(context, id, declaration, parents);
    auto definition = static_cast<std::uint32_t>(model.definitions.size());
    if (isInstance(model.concepts[id].kind) && !needsOwnDefinition(declaration)) {
      definition = shared.try_emplace(parents, definition).first->second;
    } else {
      context.declaring.push_back(id);
    }
    if (definition == model.definitions.size()) model.definitions.push_back({parents});
    model.concepts[id].definition = definition;
  }
}

}  // namespace brahms::sema
