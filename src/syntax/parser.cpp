#include "syntax/parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "support/huge_pages.h"
#include "syntax/messages.h"
#include "syntax/parse.h"

namespace brahms::syntax {

Tree parse(std::string_view text, FileId file, DiagnosticList& diagnostics) {
  return Parser(text, file, diagnostics).parseFile();
}

Parser::Parser(std::string_view text, FileId file, DiagnosticList& diagnostics)
    : diagnostics_(&diagnostics), lexer_(text, file, diagnostics), tree_{text, file} {
  // Enough for dense text, so that the nodes are seldom moved. Pages that stay unused cost nothing.
  reserveLarge(tree_.nodes, text.size() / 6 + 2);
  tree_.nodes.emplace_back();
  for (Token& token : ahead_) token = lexer_.next();
}

const Token& Parser::advance() {
  Token& slot = ahead_[next_++ % ahead_.size()];
  previous_ = slot;
  lexer_.next(slot);
  if (previous_.kind == TokenKind::LeftBrace) ++braceDepth_;
  if (previous_.kind == TokenKind::RightBrace && braceDepth_ > 0) --braceDepth_;
  return previous_;
}

bool Parser::accept(TokenKind kind) {
  if (!at(kind)) return false;
  advance();
  return true;
}

bool Parser::accept(Word word) { return at(word) && accept(TokenKind::Name); }

void Parser::expect(TokenKind kind, std::string_view what) {
  if (accept(kind)) return;
  reportMissing(what);
  throw Abandon();
}

void Parser::expectSemicolon() {
  if (accept(TokenKind::Semicolon)) return;
  if (at(TokenKind::RightParen)) fail(messages::kUnexpectedToken, "this ')' has no '(' to close");
  reportMissing("';'");
  const bool nextIsSound = peek().startsLine || at(TokenKind::RightBrace) || at(TokenKind::End) ||
                           sectionOfItem() != Word::None || (at(TokenKind::Name) && at(TokenKind::Colon, 1));
  if (!nextIsSound) throw Abandon();
}

// A misspelt word is reported and then read as the one that was meant.
Word Parser::expectWord(WordRange words, std::string_view what) {
  if (words.has(peek().word)) return advance().word;
  const Word meant = at(TokenKind::Name) ? nearestWord(textOf(peek()), words) : Word::None;
  const std::string expected = what.empty() ? listOf(words) : std::string(what);
  if (meant == Word::None) fail(expected);
  reportUnexpected(expected).suggest(std::string(spelling(meant)));
  advance();
  return meant;
}

std::string Parser::found() const {
  if (at(TokenKind::End)) return "the end of the file";
  return at(TokenKind::String) ? "a string" : fmt::format("'{}'", textOf(peek()));
}

Reported Parser::report(MessageKind kind, SourceSpan span, std::string text) {
  const bool explained = at(TokenKind::Invalid) || (at(TokenKind::End) && lexer_.gaveUp()) ||
                         (at(TokenKind::Invalid, 1) && !peek(1).startsLine);
  if (std::exchange(lastMistake_, peek().offset) == peek().offset || explained) return Reported();
  return diagnostics_->report(kind, span, std::move(text));
}

Reported Parser::reportMissing(std::string_view what) {
  std::string text = fmt::format("expected {}", what);
  const bool hasExample = what.find(", as in") != std::string_view::npos;
  if (!hasExample) text += peek().startsLine || at(TokenKind::End) ? " here" : " before " + found();
  return report(messages::kMissingToken, {tree_.file, previous_.end(), 0}, std::move(text));
}

Reported Parser::reportUnexpected(std::string_view what) {
  if (at(TokenKind::End)) return reportMissing(what);
  return report(messages::kUnexpectedToken, spanOf(peek()), fmt::format("expected {}, but found {}", what, found()));
}

void Parser::fail(std::string_view what) {
  reportUnexpected(what);
  throw Abandon();
}

void Parser::fail(MessageKind kind, std::string text) {
  report(kind, spanOf(peek()), std::move(text));
  throw Abandon();
}

Parser::Open Parser::openAround(NodeKind kind, NodeId child) {
  return {kind, static_cast<std::uint32_t>(tree_.nodes[child].offset), Word::None, child, child};
}

void Parser::add(Open& parent, NodeId child) {
  if (parent.lastChild == kNoNode) {
    parent.firstChild = child;
  } else {
    tree_.nodes[parent.lastChild].nextSibling = child;
  }
  parent.lastChild = child;
}

NodeId Parser::close(const Open& node) {
  const std::uint32_t length = std::max(previous_.end(), node.offset) - node.offset;
  // Filled in place, as copying what has just been written stalls the processor.
  NodeData& added = tree_.nodes.emplace_back();
  added.offset = node.offset;
  added.length = length;
  added.kind = static_cast<std::uint8_t>(node.kind);
  added.firstChild = node.firstChild;
  added.tag = static_cast<std::uint8_t>(node.word);
  return static_cast<NodeId>(tree_.nodes.size() - 1);
}

NodeId Parser::close(const Open& node, TokenKind operation) {
  const NodeId id = close(node);
  tree_.nodes[id].tag = static_cast<std::uint8_t>(operation);
  return id;
}

NodeId Parser::leaf(NodeKind kind) {
  const Token& token = advance();
  return close({kind, token.offset, token.word});
}

NodeId Parser::recovering(NodeId (Parser::*rule)()) {
  const Open error = open(NodeKind::Error);
  const std::size_t nodes = tree_.nodes.size();
  const std::size_t errors = tree_.errors.size();
  const std::uint32_t depth = braceDepth_;
  const std::uint32_t composites = compositeDepth_;
  try {
    return (this->*rule)();
  } catch (const Abandon&) {
    tree_.nodes.resize(nodes);
    tree_.errors.resize(errors);
    compositeDepth_ = composites;
    bracketDepth_ = 0;
  }
  skipAfterMistake(error.offset, depth, rule == &Parser::parseGuard);
  return tree_.errors.emplace_back(close(error));
}

// Goes to the end of the item that began at `start`, or to something that surely begins another.
void Parser::skipAfterMistake(std::uint32_t start, std::uint32_t depth, bool isGuard) {
  const bool atTopLevel = depth == 0;
  while (!at(TokenKind::End)) {
    const bool moved = peek().offset != start;
    if (moved && (atConcept() || (atTopLevel && at(Word::Import) && peek().startsLine))) break;
    if (moved && !atTopLevel && braceDepth_ <= depth) {
      const bool startsItem = sectionOfItem() != Word::None && !at(TokenKind::LeftParen);
      if (at(TokenKind::RightBrace) || atSectionHeading() || atFramePart() || startsItem) break;
      if (previous_.kind == TokenKind::RightBrace || (previous_.kind == TokenKind::Semicolon && !isGuard)) break;
      const bool afterOpenString = previous_.kind == TokenKind::Invalid && textOf(previous_).starts_with('"');
      if (afterOpenString && peek().startsLine && !isGuard) break;
    }
    // An unclosed string takes the rest of its line with it.
    if (advance().kind == TokenKind::Invalid && textOf(previous_).find_first_of("{}") != std::string_view::npos) {
      bracesInDoubt_ = true;
    }
  }
  if (braceDepth_ != depth || (!atTopLevel && atConcept())) lastMistake_ = peek().offset;
  braceDepth_ = depth;
}

// If what follows shows that the brace was only left out, parsing goes on as if it were there.
Token Parser::openBrace(bool contentFollows) {
  const Token opening = peek();
  if (!accept(TokenKind::LeftBrace)) {
    reportMissing("'{'");
    if (!contentFollows) throw Abandon();
    ++braceDepth_;
    bracesInDoubt_ = true;
  } else if (at(TokenKind::LeftBrace)) {
    report(messages::kUnexpectedToken, spanOf(peek()), "there is one '{' too many");
    advance();
    --braceDepth_;
    bracesInDoubt_ = true;
  }
  return opening;
}

void Parser::closeBrace(const Token& opening) {
  while (accept(TokenKind::Semicolon)) {
  }
  if (accept(TokenKind::RightBrace)) {
    const bool isFirstOutdent = previous_.startsLine && suspectBrace_.file == kNoFile &&
                                indentationAt(previous_.offset) < indentationAt(opening.offset);
    if (isFirstOutdent) suspectBrace_ = spanOf(opening);
    return;
  }
  --braceDepth_;
  if (std::exchange(bracesInDoubt_, true)) return;
  if (suspectBrace_.file == kNoFile) {
    reportMissing("'}'").note("to close this '{'", spanOf(opening));
  } else {
    report(messages::kMissingToken, {tree_.file, previous_.end(), 0}, "a '}' is missing, here or above")
        .note("going by the indentation, this '{' is the one left open", suspectBrace_);
  }
}

std::uint32_t Parser::indentationAt(std::uint32_t offset) const {
  const std::size_t start = tree_.text.find_last_of("\r\n", offset) + 1;
  return static_cast<std::uint32_t>(tree_.text.find_first_not_of(" \t", start) - start);
}

bool Parser::atConcept() const {
  if (!kConceptWords.has(peek().word) || !at(TokenKind::Name, 1)) return false;
  return at(TokenKind::LeftBrace, 2) || WordRange{Word::MemberOf, Word::PartOf}.has(peek(2).word) ||
         (at(Word::External) && at(Word::Agent, 1) && at(TokenKind::Name, 2));
}

bool Parser::atSectionHeading() const { return kSectionWords.has(peek().word) && at(TokenKind::Colon, 1); }

bool Parser::atFramePart() const {
  return (at(Word::When) && at(TokenKind::LeftParen, 1)) || (at(Word::Do) && at(TokenKind::LeftBrace, 1));
}

// The section that the next item belongs in, if its first tokens leave no doubt.
Word Parser::sectionOfItem(unsigned ahead) const {
  const Word word = peek(ahead).word;
  if (at(TokenKind::LeftParen, ahead)) return Word::InitialBeliefs;
  if (kQuantifierWords.has(word) && at(TokenKind::LeftParen, ahead + 1)) return Word::Variables;
  if (!at(TokenKind::Name, ahead + 1)) return Word::None;
  if (kScopeWords.has(word)) return Word::Attributes;
  if (kActivityWords.has(word) && at(TokenKind::LeftParen, ahead + 2)) return Word::Activities;
  if (!at(TokenKind::LeftBrace, ahead + 2)) return Word::None;
  if (word == Word::Workframe) return Word::Workframes;
  if (word == Word::Thoughtframe) return Word::Thoughtframes;
  return word == Word::Detectable ? Word::Detectables : Word::None;
}

}  // namespace brahms::syntax
