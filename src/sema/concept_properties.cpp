#include "sema/passes.h"
#include "sema/properties.h"
#include "sema/property_names.h"
#include "sema/types.h"

namespace brahms::sema {
namespace {

bool canAct(ConceptKind kind) { return contains(kActorKinds, instanceKindOf(kind)); }

void checkSections(Context& context, ConceptKind kind, Node declaration) {
  for (const Node section : declaration) {
    if (!section.is(NodeKind::Section) || !section.first() || section.word() < Word::Activities) continue;
    const SourceSpan heading{section.file(), section.span().offset, 1};
    context
        .report(messages::kMisplacedSection, heading, "{} does no work, so it has no {}", withArticle(kindName(kind)),
                syntax::spelling(section.word()))
        .note("only groups, agents, classes and objects do");
  }
}

void readProperties(Context& context, ConceptId id, Node declaration) {
  Concept& declared = context.model.concepts[id];
  const std::string what = withArticle(kindName(declared.kind));
  const auto names = std::span(kConceptProperties).first(kConceptProperties.size() - (canAct(declared.kind) ? 0 : 1));
  const PropertyList properties(context, declaration, names, what);
  declared.display = properties.constant("display", kAnyText).text();
  static_cast<void>(properties.constant("icon", kAnyText));
  if (const Value area = properties.constant("location", kAnyArea); area.isConcept()) declared.location = area.index();
  Definition& definition = context.definitionOf(id);
  if (const Value cost = properties.constant("cost", {{TypeKind::Double}}); !cost.isNone())
    definition.cost = cost.number();
  if (const Value unit = properties.constant("time_unit", {{TypeKind::Integer}, {}, 1}); !unit.isNone())
    definition.timeUnit = unit.integer();
  if (const Value resource = properties.constant("resource", kTruth); !resource.isNone())
    definition.resource = resource.isTrue();
}

Path readPath(Context& context, Node node) {
  const PropertyList properties(context, node, kPathProperties, "a path");
  const auto end = [&](std::string_view name) {
    properties.require(name);
    const Value area = properties.constant(name, kAnyArea);
    return area.isConcept() ? area.index() : kNoConcept;
  };
  static_cast<void>(properties.constant("display", kAnyText));
  return {context.model.texts.intern(node.first().text()), end("area1"), end("area2"),
          properties.constant("distance", kUnsigned).integer(), node.first().span()};
}

}  // namespace

void checkConceptProperties(Context& context) {
  for (ConceptId id = 0; id < context.model.concepts.size(); ++id) {
    const Node declaration = context.nodeOf(id);
    if (!canAct(context.model.concepts[id].kind)) checkSections(context, context.model.concepts[id].kind, declaration);
    if (declaration.find(NodeKind::Property)) readProperties(context, id, declaration);
  }
}

// Nothing refers to a path, so two may have the same name.
void checkPaths(Context& context) {
  for (const auto& unit : context.units) {
    for (const syntax::NodeId node : unit->tree.paths) {
      const auto id = static_cast<std::uint32_t>(context.model.paths.size());
      const Path& path = context.model.paths.emplace_back(readPath(context, {unit->tree, node}));
      context.report.use({path.span, path.span, NameKind::Path, {}, id});
    }
  }
}

}  // namespace brahms::sema
