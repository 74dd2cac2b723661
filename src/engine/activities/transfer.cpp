#include "engine/activities/transfer.h"

#include "engine/activities/activities.h"
#include "engine/match/reader.h"
#include "engine/state/fetching.h"
#include "engine/state/listing.h"
#include "engine/work/lists.h"
#include "engine/world/places.h"

namespace brahms {
namespace {

// The beliefs that one item of an `about` list stands for.
class Selection {
 public:
  Selection(const Performance& performance, const Transfer& item, Value* registers)
      : performance_(performance), run_(performance.run), act_(item.act) {
    const Reader reader(run_, &performance.actor, registers, false);
    if (act_ != nullptr) return;
    const Clause& pattern = item.pattern;
    member_ = pattern.isRelation() ? pattern.relation : pattern.left->member;
    subject_ = termOf(reader, pattern.isRelation() ? pattern.left : pattern.left->left);
    key_ = termOf(reader, pattern.isRelation() ? pattern.right : pattern.left->right);
  }

  void select(Instance& sender, std::vector<Statement>& out) const {
    out.clear();
    if (act_ != nullptr) {
      for (Instance* act : performance_.several({act_}, "message", kActorKinds)) {
        listStatements(run_, act, {}, kNoMember, out);
      }
    }
    if (act_ == nullptr) {
      for (const Value subject : itemsOf(subject_.value)) {
        if (subject.isConcept() || subject.isNone()) selectAbout(sender, subject, out);
      }
    }
    sortStatements(run_, out);
  }

 private:
  // Without a value it is a wildcard of its type.
  struct Term {
    Value value;
    Type type;
  };

  Term termOf(const Reader& reader, const Expr* expr) const {
    if (expr == nullptr) return {};
    const Value value = reader.evaluate(*expr);
    return {expr->isSlot() && !isPlain(value) ? Value::unknown() : value, performance_.typeAtCall(*expr)};
  }

  [[nodiscard]] bool fits(const Term& term, Value value) const {
    if (term.value.isNone()) return term.type.kind == TypeKind::Any || isInRange(run_, value, term.type);
    return std::ranges::count(itemsOf(term.value), value, canonical) > 0;
  }

  void selectAbout(Instance& sender, Value subject, std::vector<Statement>& out) const {
    if (subject.isConcept() && !key_.value.isNone()) {
      for (const Value key : itemsOf(key_.value)) {
        const Address address{subject, member_, canonical(key)};
        const Value value = lookUp(run_, &sender, address);
        if (!value.isNone()) out.push_back(statementOf(address, value));
      }
      return;
    }
    const auto first = std::ssize(out);
    listStatements(run_, &sender, subject, member_, out);
    const auto misfits = [&](const Statement& belief) {
      return (subject.isNone() && !fits(subject_, belief.subject)) || !fits(key_, belief.key);
    };
    out.erase(std::remove_if(out.begin() + first, out.end(), misfits), out.end());
  }

  const Performance& performance_;
  Run& run_;
  const Expr* act_;
  MemberId member_ = kNoMember;
  Term subject_;
  Term key_;
};

void tellMessage(const Performance& performance, const Transfer& item, const Instance& sender, const Instance& receiver,
                 std::span<const Statement> beliefs) {
  Run& run = performance.run;
  const Value medium = performance.value(performance.activity.medium);
  const Message event{performance.actor.value(),
                      performance.activity,
                      item,
                      performance.work.run,
                      medium.isText() ? medium : Value(),
                      sender.value(),
                      receiver.value(),
                      beliefs};
  run.tell([&](Observer& observer) { observer.communicated(event); });
  run.blame(CauseKind::Message, performance.work);
  run.cause.source = sender.value();
}

}  // namespace

void transfer(const Performance& performance, std::span<Instance* const> partners) {
  Run& run = performance.run;
  constexpr std::size_t kHeadsAhead = 16;
  constexpr std::size_t kRestAhead = 8;
  auto registers = performance.registers();
  std::vector<Statement>& beliefs = run.statementsInHand;
  for (const Transfer& item : performance.activity.about) {
    const Selection selection(performance, item, registers.data());
    if (item.send) selection.select(performance.actor, beliefs);
    for (std::size_t at = 0; at < partners.size(); ++at) {
      if (at + kHeadsAhead < partners.size()) fetchHead(partners[at + kHeadsAhead]);
      if (at + kRestAhead < partners.size()) fetchRest(*partners[at + kRestAhead]);
      Instance* partner = partners[at];
      if (!item.send) selection.select(*partner, beliefs);
      Instance& receiver = item.send ? *partner : performance.actor;
      if (run.observed) tellMessage(performance, item, item.send ? performance.actor : *partner, receiver, beliefs);
      for (const Statement& belief : beliefs) store(run, &receiver, belief);
    }
  }
  run.effort += partners.size();
}

void communicate(const Performance& performance) {
  transfer(performance, performance.several(performance.activity.with, "partner (with)", kActorKinds));
}

}  // namespace brahms
