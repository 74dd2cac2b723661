#include "engine/state/agenda.h"

#include <span>

#include "support/prefetch.h"

namespace brahms {

void Agenda::Dial::clear(std::size_t digit) {
  bits[digit / 64] &= ~(std::uint64_t{1} << digit % 64);
  if (bits[digit / 64] == 0) words &= ~(std::uint64_t{1} << digit / 64);
}

Agenda::Chunk* Agenda::extend(Dial& dial, std::size_t digit, Chunk* full) {
  if (!dial.chunks) dial.chunks = std::make_unique_for_overwrite<std::array<Chunk*, kDigits>>();
  dial.bits[digit / 64] |= std::uint64_t{1} << digit % 64;
  dial.words |= std::uint64_t{1} << digit / 64;
  const std::size_t bytes = full == nullptr ? 128 : std::min<std::size_t>(2 * full->bytes(), 2048);
  const auto capacity = static_cast<std::uint32_t>((bytes - sizeof(Chunk)) / sizeof(std::uint32_t));
  return (*dial.chunks)[digit] = new (arena_.take(bytes)) Chunk{full, 0, capacity};
}

Agenda::Chunk* Agenda::release(Chunk* chunk) {
  Chunk* next = chunk->next;
  arena_.destroy(chunk, chunk->bytes());
  return next;
}

void Agenda::cancel(Instance& actor) {
  const auto [dial, digit] = placeOf(actor.dueAt);
  Chunk*& chunk = (*dial->chunks)[digit];
  const std::uint32_t last = chunk->ranks()[--chunk->size];
  *actor.agendaEntry = last;
  byRank_[last]->agendaEntry = actor.agendaEntry;
  actor.dueAt = 0;
  if (chunk->size > 0) return;
  chunk = release(chunk);
  if (chunk == nullptr) dial->clear(digit);
}

std::optional<Time> Agenda::advance(Time until, RankSet& due) {
  while (!empty()) {
    unsigned level = 0;
    while (dials_[level].words == 0) ++level;
    Dial& dial = dials_[level];
    const std::size_t word = std::countr_zero(dial.words);
    const std::size_t digit = word * 64 + std::countr_zero(dial.bits[word]);
    const unsigned shift = level * kDigitBits;
    const Time start = ((present_ >> shift & ~Time{kDigits - 1}) | static_cast<Time>(digit)) << shift;
    if (start > until) break;

    present_ = start;
    dial.clear(digit);
    for (Chunk* chunk = (*dial.chunks)[digit]; chunk != nullptr; chunk = release(chunk)) {
      prefetchLine(chunk->next);
      prefetchRange(chunk->ranks(), 0, static_cast<std::ptrdiff_t>(chunk->size * sizeof(std::uint32_t)));
      const std::span ranks(chunk->ranks(), chunk->size);
      for (const std::uint32_t rank : ranks)
        level == 0 ? prefetchLine(&byRank_[rank]) : prefetchLines<2>(byRank_[rank]);
      for (const std::uint32_t rank : ranks) {
        if (level == 0 || byRank_[rank]->dueAt == start) {
          due.insert(rank);
        } else {
          add(*byRank_[rank], byRank_[rank]->dueAt);
        }
      }
    }
    if (!due.empty()) return start;
  }
  return std::nullopt;
}

}  // namespace brahms
