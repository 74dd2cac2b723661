#include <map>
#include <tuple>

#include "sema/passes.h"
#include "sema/properties.h"
#include "sema/types.h"

namespace brahms::sema {
namespace {

class MemberDeclarer {
 public:
  explicit MemberDeclarer(Context& context) : context_(context) {}

  void declare(ConceptId owner, Node node, bool inRelations) {
    const bool relation = inRelations || node.first().is(NodeKind::RelationType);
    const Node typeNode = node.first().is(NodeKind::RelationType) ? node.first().first() : node.first();
    const Node label = node.second();
    Type type = resolveType(context_, typeNode, !relation);
    if (relation && type.kind != TypeKind::Concept && type.kind != TypeKind::Any) {
      context_
          .report(messages::kWrongType, typeNode.span(), "a relation leads to a concept, not to {}",
                  describe(context_.model, type))
          .note("for a plain value, declare it under 'attributes:'");
      type = {};
    }
    const MemberKind kind = relation                     ? MemberKind::Relation
                            : type.kind == TypeKind::Map ? MemberKind::Map
                                                         : MemberKind::Attribute;
    const MemberDeclaration declaration{idOf(label.text(), kind, context_.isBuiltIn(label.span())), type, label.span()};
    const auto access =
        node.word() == Word::None ? Access::Public : static_cast<Access>(syntax::kScopeWords.indexOf(node.word()));
    if (const DeclaredMember* first = context_.hierarchy.declare({declaration, owner, access})) {
      context_.report.duplicate(label.span(), relation ? "a relation" : "an attribute", label.text(),
                                first->declaration.span);
      return;
    }
    context_.definitionOf(owner).members.push_back(declaration);
    context_.report.use({label.span(), label.span(), NameKind::Member, type, declaration.member});
    checkDisplayOnly(context_, node, relation ? "a relation" : "an attribute");
  }

  MemberId idOf(std::string_view name, MemberKind kind, bool builtIn) {
    Model& model = context_.model;
    const TextId text = model.texts.intern(name);
    const auto [entry, isNew] = ids_.try_emplace({text, kind, builtIn}, model.members.size());
    if (isNew) model.members.push_back({text, kind});
    return entry->second;
  }

 private:
  Context& context_;
  std::map<std::tuple<TextId, MemberKind, bool>, MemberId> ids_;
};

}  // namespace

void declareMembers(Context& context) {
  MemberDeclarer declarer(context);
  for (const ConceptId id : context.declaring) {
    const Node declaration = context.nodeOf(id);
    forEachItem(declaration, Word::Attributes, [&](Node member) { declarer.declare(id, member, false); });
    forEachItem(declaration, Word::Relations, [&](Node member) { declarer.declare(id, member, true); });
  }
  const auto relation = [&](std::string_view name) { return declarer.idOf(name, MemberKind::Relation, true); };
  BaseLibrary& base = context.model.base;
  base.location = declarer.idOf("location", MemberKind::Attribute, true);
  base.contains = relation("contains");
  base.isMemberOf = relation("isMemberOf");
  base.isInstanceOf = relation("isInstanceOf");
  base.isAConceptualObjectOf = relation("isAConceptualObjectOf");
  base.isSubAreaOf = relation("isSubAreaOf");
  base.hasSubArea = relation("hasSubArea");
  base.isAPartOf = relation("isAPartOf");
  base.isAggregateOf = relation("isAggregateOf");
}

}  // namespace brahms::sema
