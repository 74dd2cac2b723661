#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "support/value.h"

namespace brahms {

struct Key {
  std::uint64_t bits = 0;
  std::uint32_t tag = 0;

  friend bool operator==(const Key&, const Key&) = default;
};

constexpr Key keyOf(Value value) { return {value.bits, static_cast<std::uint32_t>(value.kind)}; }

constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

// A key for several values: a hash of 96 bits, so that a clash is far less likely than a hardware fault.
class TupleKey {
 public:
  void add(Value value) {
    const auto kind = static_cast<std::uint64_t>(value.kind);
    high_ = scramble(high_ + value.bits) + kind;
    low_ = scramble(low_ ^ high_) + value.bits;
  }
  [[nodiscard]] Key key() const { return {high_, static_cast<std::uint32_t>(scramble(low_))}; }

 private:
  std::uint64_t high_ = 0x9E3779B97F4A7C15;
  std::uint64_t low_ = 0;
};

// A hash table of objects from the arena that know their own `key`. A run has millions, most with two items or fewer,
// and the libraries' flat maps start at 500 bytes. The order of its items must never reach a result.
template <typename T>
class KeyTable {
 public:
  [[nodiscard]] bool empty() const { return words_[0] == 0; }

  [[nodiscard]] T* find(Key key) const {
    if (empty()) return nullptr;
    if (!isLarge()) {
      if (objectOf(words_[0])->key == key) return objectOf(words_[0]);
      return words_[1] != 0 && objectOf(words_[1])->key == key ? objectOf(words_[1]) : nullptr;
    }
    const std::uint64_t hash = hashOf(key);
    const auto isIt = [&](Item item) { return (item ^ hash) >> kAddressBits == 0 && objectOf(item)->key == key; };
    std::uint32_t at = homeOf(hash);
    while (items()[at] != 0 && !isIt(items()[at])) at = after(at);
    return objectOf(items()[at]);
  }

  // Its key must be new.
  void insert(auto&& memory, T& object) {
    const Item item = hashOf(object.key) >> kAddressBits << kAddressBits |
                      reinterpret_cast<std::uintptr_t>(&object) >> kAddressShift | 1U;
    if (words_[1] == 0) {
      words_[empty() ? 0 : 1] = item;
      return;
    }
    if (!isLarge()) {
      resize(memory, kLeastCapacity);
    } else if (size() >= capacity() - capacity() / 4) {
      resize(memory, 2 * capacity());
    }
    place(item);
  }

  // It must be there.
  void erase(auto&& memory, const T& object) {
    if (!isLarge()) {
      words_ = {objectOf(words_[0]) == &object ? words_[1] : words_[0], 0};
      return;
    }
    --words_[1];
    if (size() == 0) return clear(memory);
    const std::uint32_t mask = capacity() - 1;
    std::uint32_t hole = homeOf(hashOf(object.key));
    while (objectOf(items()[hole]) != &object) hole = after(hole);
    for (std::uint32_t next = after(hole); items()[next] != 0; next = after(next)) {
      if (((next - homeOfItem(items()[next])) & mask) >= ((next - hole) & mask)) {
        items()[hole] = items()[next];
        hole = next;
      }
    }
    items()[hole] = 0;
    if (size() < capacity() / 16) resize(memory, capacity() / 4);
  }

  void clear(auto&& memory) {
    if (isLarge()) memory.give(items(), capacity() * sizeof(Item));
    words_ = {};
  }

  // `visit` must not change the table.
  void forEach(const auto& visit) const {
    for (const Item item : allPlaces()) {
      if (item != 0) visit(*objectOf(item));
    }
  }

 private:
  // The top of the key's hash, the bits of the object's address that can vary, and a 1. So a search reads no object but
  // the one that it finds.
  using Item = std::uint64_t;
  static constexpr unsigned kAddressBits = 45;
  static constexpr unsigned kAddressShift = 3;
  static constexpr std::uint32_t kLeastCapacity = 8;
  // In a larger table the part of the hash that an item has is too short to spread the items.
  static constexpr std::uint32_t kMostForShortHashes = 1U << 17;

  static std::uint64_t hashOf(Key key) {
    const std::uint64_t mixed = (key.bits + (std::uint64_t{key.tag} << 23)) * 0x9E3779B97F4A7C15;
    return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93;
  }

  static T* objectOf(Item item) {
    return reinterpret_cast<T*>((item & ((Item{1} << kAddressBits) - 2)) << kAddressShift);
  }

  [[nodiscard]] bool isLarge() const { return words_[0] != 0 && words_[0] % 2 == 0; }
  [[nodiscard]] std::span<const Item> allPlaces() const {
    return isLarge() ? std::span<const Item>(items(), capacity()) : words_;
  }

  // The rest is for a large one.
  [[nodiscard]] Item* items() const { return reinterpret_cast<Item*>(words_[0]); }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(words_[1]); }
  [[nodiscard]] std::uint32_t capacity() const { return static_cast<std::uint32_t>(words_[1] >> 32); }
  [[nodiscard]] std::uint32_t after(std::uint32_t at) const { return (at + 1) & (capacity() - 1); }

  // The capacity is mixed in, or copying one table into a growing one would pile its items up.
  [[nodiscard]] std::uint32_t homeOf(std::uint64_t hash) const {
    const std::uint64_t used = hash >> (capacity() <= kMostForShortHashes ? kAddressBits : 32);
    return static_cast<std::uint32_t>(used * (capacity() + 1) * 0x9E3779B97F4A7C15 >> 32) & (capacity() - 1);
  }

  [[nodiscard]] std::uint32_t homeOfItem(Item item) const {
    return homeOf(capacity() <= kMostForShortHashes ? item : hashOf(objectOf(item)->key));
  }

  void place(Item item) {
    std::uint32_t at = homeOfItem(item);
    while (items()[at] != 0) at = after(at);
    items()[at] = item;
    ++words_[1];
  }

  [[gnu::noinline]] void resize(auto&& memory, std::uint32_t places) {
    KeyTable old = *this;
    words_ = {reinterpret_cast<std::uintptr_t>(memory.take(places * sizeof(Item))), std::uint64_t{places} << 32};
    std::fill_n(items(), places, 0);
    for (const Item item : old.allPlaces()) {
      if (item != 0) place(item);
    }
    old.clear(memory);
  }

  // Up to two items, which saves a wait for memory. Or the address of a large table, and its capacity over its size.
  std::array<std::uint64_t, 2> words_{};
};

}  // namespace brahms
