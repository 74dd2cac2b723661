#include "syntax/lexer.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "support/utf8.h"
#include "syntax/literals.h"
#include "syntax/messages.h"
#include "syntax/size_limits.h"

namespace brahms::syntax {
namespace {

constexpr bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool isLetter(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
}
constexpr bool isAscii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
constexpr bool endsLine(char byte) { return byte == '\n' || byte == '\r'; }

constexpr auto kInNames = [] {
  std::array<bool, 256> table{};
  for (char byte = 0; byte < 127; ++byte) table[byte] = isLetter(byte) || isDigit(byte);
  return table;
}();

// The tokens that are one character, whatever follows.
constexpr auto kSigns = [] {
  using enum TokenKind;
  std::array<TokenKind, 256> table{};
  table.fill(Invalid);
  for (const auto& [sign, kind] : {std::pair('{', LeftBrace),
                                   {'}', RightBrace},
                                   {'(', LeftParen},
                                   {')', RightParen},
                                   {';', Semicolon},
                                   {':', Colon},
                                   {',', Comma},
                                   {'?', Question},
                                   {'+', Plus},
                                   {'-', Minus},
                                   {'*', Star},
                                   {'^', Caret}}) {
    table[sign] = kind;
  }
  return table;
}();

// The letters of other alphabets: everything but the blocks of punctuation and signs.
bool isForeignLetter(Character character) {
  const char32_t code = character.code;
  return character.valid && code >= 0xC0 && code != 0xD7 && code != 0xF7 &&
         (code < 0x2000 || (code >= 0x3040 && code < 0xD800));
}

// The no-break space, the zero-width space and the byte-order mark come with pasted text and cannot be seen.
bool isInvisible(Character character) {
  return character.code == 0xA0 || character.code == 0x200B || character.code == 0xFEFF;
}

bool isForeignQuote(char32_t code) { return code == '\'' || (code >= 0x2018 && code <= 0x201E); }

std::string_view wideEncodingOf(std::string_view text) {
  using namespace std::string_view_literals;
  if (text.starts_with("\xFF\xFE\0\0"sv) || text.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return "UTF-16";
  if (text.size() < 4) return {};
  const auto zeros = std::ranges::count(text.substr(0, 4), '\0');
  if (zeros == 3) return "UTF-32";
  return zeros == 2 && (text[0] == '\0') == (text[2] == '\0') ? "UTF-16" : "";
}

}  // namespace

Lexer::Lexer(std::string_view text, FileId file, DiagnosticList& diagnostics, Comments comments)
    : text_(text), file_(file), diagnostics_(&diagnostics), comments_(comments) {
  checkEncoding();
}

void Lexer::checkEncoding() {
  const std::string_view encoding = wideEncodingOf(text_);
  if (encoding.empty()) return;
  report(messages::kWrongEncoding, fmt::format("this file is saved as {}; save it as UTF-8", encoding));
  giveUp();
}

void Lexer::giveUp() {
  at_ = static_cast<std::uint32_t>(text_.size());
  gaveUp_ = true;
}

Reported Lexer::report(MessageKind kind, std::string text) {
  return diagnostics_->report(kind, {file_, start_, at_ - start_}, std::move(text));
}

bool Lexer::accept(char byte) {
  if (peek() != byte) return false;
  ++at_;
  return true;
}

void Lexer::next(Token& token) {
  if (diagnostics_->full()) giveUp();
  while (true) {
    skipSpace();
    start_ = at_;
    const bool startsLine = startsLine_;
    const TokenKind kind = at_ < text_.size() ? scan() : TokenKind::End;
    if (kind == TokenKind::Comment && comments_ == Comments::Skip) continue;
    startsLine_ = false;
    const Word word = kind == TokenKind::Name ? wordOf(text_.substr(start_, at_ - start_)) : Word::None;
    token = {start_, at_ - start_, kind, word, startsLine};
    return;
  }
}

inline void Lexer::skipSpace() {
  constexpr char kDosEndOfFile = '\x1A';
  while (true) {
    std::uint32_t end = at_;
    while (end < text_.size() && text_[end] == ' ') ++end;
    at_ = end;
    const char byte = peek();
    if (byte > ' ' && isAscii(byte)) return;
    if (byte == '\t' || byte == '\f' || byte == kDosEndOfFile) {
      ++at_;
    } else if (endsLine(byte)) {
      ++at_;
      startsLine_ = true;
    } else if (!isAscii(byte) && isInvisible(firstCharacter(text_.substr(at_)))) {
      at_ += firstCharacter(text_.substr(at_)).bytes;
    } else {
      return;
    }
  }
}

void Lexer::skipRestOfLine() {
  while (at_ < text_.size() && !endsLine(text_[at_])) ++at_;
}

inline TokenKind Lexer::scan() {
  const char byte = peek();
  if (const TokenKind sign = kSigns[static_cast<unsigned char>(byte)]; sign != TokenKind::Invalid) {
    ++at_;
    return sign;
  }
  return isLetter(byte) ? scanName() : scanOther();
}

TokenKind Lexer::scanOther() {
  const char byte = peek();
  if (isDigit(byte) || (byte == '.' && isDigit(peek(1)))) return scanNumber();
  ++at_;
  switch (byte) {
    case '.':
      return TokenKind::Dot;
    case '"':
      return scanString();
    case '=':
      return accept('=') ? scanForeignOperator("=", TokenKind::Equal) : TokenKind::Equal;
    case '>':
      return accept('=') ? TokenKind::GreaterOrEqual : TokenKind::Greater;
    case '<':
      if (accept('>')) return scanForeignOperator("!=", TokenKind::NotEqual);
      return accept('=') ? TokenKind::LessOrEqual : TokenKind::Less;
    case '!':
      return accept('=') ? TokenKind::NotEqual : scanForeignOperator("not", TokenKind::Invalid);
    case '%':
      return scanForeignOperator("mod", TokenKind::Invalid);
    case '&':
      accept('&');
      return scanForeignOperator("and", TokenKind::Invalid);
    case '/':
      if (accept('*')) return scanBlockComment();
      if (!accept('/')) return TokenKind::Slash;
      skipRestOfLine();
      return TokenKind::Comment;
    default:
      --at_;
      return isForeignLetter(firstCharacter(text_.substr(at_))) ? scanName() : scanStray();
  }
}

void Lexer::skipNameCharacters() {
  while (true) {
    std::uint32_t end = at_;
    while (end < text_.size() && kInNames[static_cast<unsigned char>(text_[end])]) ++end;
    at_ = end;
    const char byte = peek();
    if (byte == '-' && kInNames[static_cast<unsigned char>(peek(1))]) {
      ++at_;
      continue;
    }
    if (isAscii(byte)) return;
    const Character character = firstCharacter(text_.substr(at_));
    if (!isForeignLetter(character)) return;
    at_ += character.bytes;
  }
}

TokenKind Lexer::scanName() {
  skipNameCharacters();
  return withinLimit(TokenKind::Name, "name", kMaxWordBytes);
}

void Lexer::skipDigits() {
  while (isDigit(peek())) ++at_;
}

TokenKind Lexer::scanNumber() {
  TokenKind kind = TokenKind::Integer;
  skipDigits();
  if (accept('.')) {
    kind = TokenKind::Double;
    skipDigits();
  }
  const std::uint32_t sign = peek(1) == '+' || peek(1) == '-' ? 1 : 0;
  if ((peek() == 'e' || peek() == 'E') && isDigit(peek(1 + sign))) {
    kind = TokenKind::Double;
    at_ += 1 + sign;
    skipDigits();
  }
  if (kind == TokenKind::Integer && !accept('L')) accept('l');
  if (!isLetter(peek())) return withinLimit(kind, "number", kMaxWordBytes);
  skipNameCharacters();
  report(messages::kBadNumber, "this is neither a number nor a name")
      .note("a name starts with a letter, and a number has no unit: times are in seconds");
  return TokenKind::Invalid;
}

TokenKind Lexer::scanString() {
  bool plain = true;
  while (at_ < text_.size() && !endsLine(peek()) && peek() != '"') {
    plain = plain && isAscii(peek()) && peek() != '\\';
    at_ += peek() == '\\' && (peek(1) == '"' || peek(1) == '\\') ? 2 : 1;
  }
  if (!accept('"')) {
    report(messages::kUnclosedString, "this string has no closing '\"' on its line");
    return TokenKind::Invalid;
  }
  if (!plain) checkString(text_.substr(start_ + 1, at_ - start_ - 2));
  return withinLimit(TokenKind::String, "string", kMaxStringBytes);
}

void Lexer::checkString(std::string_view content) {
  const auto spanAt = [&](std::size_t offset, std::size_t length) {
    return SourceSpan{file_, start_ + 1 + static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(length)};
  };
  for (std::size_t offset = 0; offset < content.size();) {
    const Character character = firstCharacter(content.substr(offset));
    if (!character.valid) {
      diagnostics_->report(messages::kWrongEncoding, spanAt(offset, 1),
                           "this string holds a byte that is not UTF-8; save the file as UTF-8");
      return;
    }
    offset += character.bytes;
  }
  bool reported = false;
  unescaped(content, [&](std::size_t offset, std::size_t length) {
    if (std::exchange(reported, true)) return;
    diagnostics_
        ->report(messages::kBadEscape, spanAt(offset, length),
                 fmt::format("'{}' means nothing in a string", content.substr(offset, length)))
        .note(
            R"(write \\ for a backslash, \" for a quote, \n for a new line, \t for a tab, or \u and four hex digits)");
  });
}

TokenKind Lexer::scanBlockComment() {
  const std::size_t close = text_.find("*/", at_);
  if (close == std::string_view::npos) {
    report(messages::kUnclosedComment, "this comment is never closed with '*/'");
    giveUp();
  } else {
    at_ = static_cast<std::uint32_t>(close + 2);
  }
  return TokenKind::Comment;
}

TokenKind Lexer::scanForeignOperator(std::string_view meant, TokenKind kind) {
  report(messages::kStrayCharacter, fmt::format("Brahms has no '{}'", text_.substr(start_, at_ - start_)))
      .suggest(std::string(meant));
  return kind;
}

TokenKind Lexer::scanStray() {
  const Character character = firstCharacter(text_.substr(at_));
  at_ += character.bytes;
  if (character.code == 0) {
    report(messages::kWrongEncoding, "this is not a text file: it holds a zero byte");
    giveUp();
  } else if (!character.valid) {
    report(messages::kWrongEncoding, "this byte is not UTF-8; save the file as UTF-8");
  } else if (character.code == '#') {
    report(messages::kStrayCharacter, "a comment starts with '//', not '#'").suggest("//");
    skipRestOfLine();
    return TokenKind::Comment;
  } else if (character.code == '|') {
    accept('|');
    report(messages::kStrayCharacter, "Brahms has no 'or'; write a frame for each alternative");
  } else if (isForeignQuote(character.code)) {
    report(messages::kStrayCharacter, "a string goes between straight double quotes, as in \"text\"");
    for (bool closed = false; !closed && at_ < text_.size() && !endsLine(peek());) {
      const Character next = firstCharacter(text_.substr(at_));
      at_ += next.bytes;
      closed = isForeignQuote(next.code);
    }
  } else {
    report(messages::kStrayCharacter,
           fmt::format("'{}' (U+{:04X}) can only stand in a string or a comment", text_.substr(start_, at_ - start_),
                       static_cast<std::uint32_t>(character.code)));
  }
  return TokenKind::Invalid;
}

inline TokenKind Lexer::withinLimit(TokenKind kind, std::string_view what, std::uint32_t limit) {
  const std::uint32_t quotes = kind == TokenKind::String ? 2 : 0;
  return at_ - start_ - quotes <= limit ? kind : refuseLength(what, limit);
}

TokenKind Lexer::refuseLength(std::string_view what, std::uint32_t limit) {
  report(messages::kLimitExceeded, fmt::format("this {} is longer than the limit of {} bytes", what, limit));
  return TokenKind::Invalid;
}

}  // namespace brahms::syntax
