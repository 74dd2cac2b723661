#include "support/texts.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include <memory_resource>

#include "support/huge_pages.h"

namespace brahms {

// A set of ids, which is a sixth of the size of a map from texts and so stays in the cache.
struct Texts::Index {
  struct ByText {
    using is_transparent = void;
    using is_avalanching = void;

    static std::string_view textOf(std::string_view text) { return text; }
    [[nodiscard]] std::string_view textOf(TextId id) const { return (*texts)[id]; }
    // The set places a text by the hash's high bits. Leaving the last letter out of those keeps the numbered names of
    // a large population together, and saves most of the waits for memory.
    std::size_t operator()(auto key) const {
      const std::string_view text = textOf(key);
      return text.empty() ? 0 : XXH3_64bits(text.data(), text.size() - 1) ^ static_cast<unsigned char>(text.back());
    }
    bool operator()(auto one, auto other) const { return textOf(one) == textOf(other); }

    const std::vector<std::string_view>* texts;
  };

  std::vector<std::string_view> texts = std::vector<std::string_view>(1);
  std::pmr::monotonic_buffer_resource bytes;
  boost::unordered_flat_set<TextId, ByText, ByText, LargeAllocator<TextId>> ids{{0}, 0, {&texts}, {&texts}};
};

Texts::Texts() : index_(std::make_unique<Index>()), texts_(&index_->texts) {}
Texts::Texts(Texts&& other) noexcept = default;
Texts& Texts::operator=(Texts&& other) noexcept = default;
Texts::~Texts() = default;

void Texts::reserve(std::size_t count) {
  // Growing the set would read every text again.
  index_->ids.reserve(size() + count + count / 4);
  reserveLarge(*texts_, 2 * (size() + count));
}

TextId Texts::intern(std::string_view text) {
  if (const auto id = find(text)) return *id;
  auto* copy = static_cast<char*>(index_->bytes.allocate(text.size(), 1));
  std::ranges::copy(text, copy);
  const TextId id = size();
  texts_->emplace_back(copy, text.size());
  index_->ids.insert(id);
  return id;
}

TextId Texts::idOrAbsent(std::string_view text) const {
  const auto found = index_->ids.find(text);
  return found == index_->ids.end() ? kAbsent : *found;
}

}  // namespace brahms
