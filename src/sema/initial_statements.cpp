#include "sema/clauses.h"
#include "sema/expressions.h"
#include "sema/folding.h"
#include "sema/passes.h"
#include "sema/types.h"
#include "support/huge_pages.h"

namespace brahms::sema {
namespace {

ConceptId conceptOf(const Expr& expr) { return expr.kind == ExprKind::Current ? kCurrent : expr.constant.index(); }

// Stands for the concept, or for kCurrent.
Value valueOf(const Expr& expr) { return expr.kind == ExprKind::Current ? Value::ofConcept(kCurrent) : expr.constant; }

std::optional<InitialStatement> relationFrom(Context& context, const Clause& clause) {
  for (const Expr* side : {clause.left, clause.right}) {
    if (side->left == nullptr) continue;
    context.report(messages::kMalformedStatement, side->span,
                   "an initial relation is between concepts that are named, or 'current'");
    return std::nullopt;
  }
  return InitialStatement{.subject = conceptOf(*clause.left),
                          .member = clause.relation,
                          .key = valueOf(*clause.right),
                          .value = clause.truth};
}

std::optional<InitialStatement> valueFrom(Context& context, const Clause& clause) {
  const Expr& slot = *clause.left;
  InitialStatement statement{.subject = conceptOf(*slot.left),
                             .member = slot.member,
                             .negated = clause.comparison == Comparison::NotEqual,
                             .valueType = slot.type.kind};
  if (slot.right != nullptr) statement.key = slot.right->constant;
  const Value folded = clause.right->left == nullptr ? valueOf(*clause.right) : fold(*clause.right);
  if (folded.isNone()) {
    statement.formula = clause.right;
  } else if (const auto converted = convertedTo(folded, slot.type.kind)) {
    statement.value = *converted;
  } else {
    context.report(messages::kNumberOutOfRange, clause.right->span, "this number is too large for an int");
    return std::nullopt;
  }
  return statement;
}

// Expressions are kept only for a formula: a population's statements must stay small.
void addStatement(const Scope& scope, Node node, bool fact) {
  Model& model = scope.context.model;
  const std::size_t kept = model.expressions.size();
  std::optional<InitialStatement> statement;
  if (const auto clause = checkClause(scope, node.first(), ClauseUse::Statement)) {
    statement = clause->isRelation() ? relationFrom(scope.context, *clause) : valueFrom(scope.context, *clause);
  }
  if (!statement || statement->formula == nullptr) model.expressions.resize(kept);
  if (!statement) return;
  statement->span = node.first().span();
  statement->fact = fact;
  model.initialStatements.push_back(*statement);
}

bool holdsStatements(Node node) {
  return node.is(NodeKind::Section) && (node.word() == Word::InitialBeliefs || node.word() == Word::InitialFacts);
}

}  // namespace

void checkInitialStatements(Context& context) {
  Model& model = context.model;
  std::size_t count = 0;
  for (const auto& unit : context.units) count += unit->tree.statements;
  reserveLarge(model.initialStatements, count);
  for (ConceptId id = 0; id < model.concepts.size(); ++id) {
    Concept& owner = model.concepts[id];
    owner.initial.first = static_cast<std::uint32_t>(model.initialStatements.size());
    for (const Node section : context.nodeOf(id)) {
      if (!holdsStatements(section) || !section.first()) continue;
      const bool fact = section.word() == Word::InitialFacts;
      if (!fact && !contains(kActorKinds, instanceKindOf(owner.kind))) {
        context
            .report(messages::kMisplacedSection, {section.file(), section.span().offset, 1}, "{} believes nothing",
                    withArticle(kindName(owner.kind)))
            .note("state what is true of it under 'initial_facts:'");
        continue;
      }
      for (const Node statement : section) {
        if (statement.is(NodeKind::Statement)) addStatement({context, id}, statement, fact);
      }
    }
    owner.initial.count = static_cast<std::uint32_t>(model.initialStatements.size()) - owner.initial.first;
  }
}

}  // namespace brahms::sema
