#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "support/value.h"

namespace brahms {

// Interned names and strings. Id 0 is the empty text.
class Texts {
 public:
  Texts();
  Texts(Texts&& other) noexcept;
  Texts& operator=(Texts&& other) noexcept;
  ~Texts();

  // Makes room for this many more.
  void reserve(std::size_t count);
  TextId intern(std::string_view text);
  // Inline, as returning an optional from a call stalls the processor.
  [[nodiscard]] std::optional<TextId> find(std::string_view text) const {
    const TextId id = idOrAbsent(text);
    return id == kAbsent ? std::nullopt : std::optional(id);
  }
  [[nodiscard]] std::string_view operator[](TextId id) const { return (*texts_)[id]; }
  [[nodiscard]] TextId size() const { return static_cast<TextId>(texts_->size()); }

 private:
  static constexpr TextId kAbsent = UINT32_MAX;

  [[nodiscard]] TextId idOrAbsent(std::string_view text) const;

  struct Index;
  std::unique_ptr<Index> index_;
  std::vector<std::string_view>* texts_;  // in the index
};

}  // namespace brahms
