#include "engine/state/mentions.h"

#include <algorithm>

#include "engine/state/listing.h"

namespace brahms {
namespace {

constexpr std::uint32_t kHeldByWorld = UINT32_MAX;
// Fewer notes than this are scanned; more are kept sorted.
constexpr std::size_t kFewMentions = 32;

std::uint32_t numberOf(const Instance* holder) { return holder != nullptr ? holder->value().index() : kHeldByWorld; }

void listMentioning(Run& run, const Mention& note, Value mentioned, std::vector<Statement>& out) {
  const bool fact = note.holder == kHeldByWorld;
  Instance* holder = fact ? nullptr : run.instanceAt(note.holder);
  if (note.member == kNoMember || run.instanceAt(note.subject) == nullptr || (!fact && holder == nullptr)) return;
  const Value subject = run.instanceAt(note.subject)->value();
  if (subject != mentioned && run.program.members[note.member].kind == MemberKind::Relation) {
    const Address pair{subject, note.member, mentioned};
    if (const Value truth = lookUp(run, holder, pair); !truth.isNone()) out.push_back(statementOf(pair, truth));
    return;
  }
  const auto first = std::ssize(out);
  listSlot(run, holder, subject, note.member, out);
  if (subject == mentioned) return;
  const auto isUnrelated = [&](const Statement& one) { return one.value != mentioned; };
  out.erase(std::remove_if(out.begin() + first, out.end(), isUnrelated), out.end());
}

// Drops repeats and what is no longer so. Doing this only when the notes have doubled keeps the cost of each constant.
void tidyMentions(Run& run, Instance& mentioned) {
  Particulars& own = *mentioned.particulars;
  std::ranges::sort(own.mentions);
  own.mentions.eraseFrom(std::unique(own.mentions.begin(), own.mentions.end()));
  std::vector<Statement> found;
  own.mentions.eraseIf([&](const Mention& note) {
    found.clear();
    listMentioning(run, note, mentioned.value(), found);
    return found.empty();
  });
  own.sortedMentions = own.mentions.size();
}

}  // namespace

void addMention(Run& run, Instance* holder, const Address& slot, Instance& mentioned) {
  Particulars& own = run.particularsOf(mentioned);
  own.mentions.push_back(run.arena, {numberOf(holder), slot.subject.index(), slot.member});
  if (own.mentions.size() > 2 * own.sortedMentions + kFewMentions) tidyMentions(run, mentioned);
}

void takeMentions(Run& run, Instance* holder, Instance& mentioned, std::vector<Statement>& out) {
  // These have fixed places at the instance, and no notes.
  if (holder == nullptr) listStatements(run, nullptr, mentioned.value(), kNoMember, out);
  if (holder == &mentioned) listStatements(run, holder, mentioned.value(), kNoMember, out);
  if (mentioned.particulars == nullptr) return;
  Particulars& own = *mentioned.particulars;
  // Many holders may each delete it, and must not each scan the others' notes.
  if (own.mentions.size() > own.sortedMentions + kFewMentions + own.sortedMentions / 64) tidyMentions(run, mentioned);
  const std::uint32_t id = numberOf(holder);
  const auto take = [&](Mention& note) {
    if (note.holder != id) return;
    listMentioning(run, note, mentioned.value(), out);
    note.member = kNoMember;
  };
  Mention* const unsorted = own.mentions.begin() + own.sortedMentions;
  Mention* note = std::ranges::lower_bound(own.mentions.begin(), unsorted, id, {}, &Mention::holder);
  for (; note != unsorted && note->holder == id; ++note) take(*note);
  std::for_each(unsorted, own.mentions.end(), take);
}

}  // namespace brahms
