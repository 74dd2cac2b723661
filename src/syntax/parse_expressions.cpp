#include <fmt/core.h>

#include <algorithm>

#include "syntax/messages.h"
#include "syntax/parser.h"
#include "syntax/size_limits.h"

namespace brahms::syntax {
namespace {

// 0 for a token that is no operator.
int tightnessOf(const Token& token) {
  switch (token.kind) {
    case TokenKind::Plus:
    case TokenKind::Minus:
      return 1;
    case TokenKind::Star:
    case TokenKind::Slash:
      return 2;
    case TokenKind::Caret:
      return 3;
    default:
      return token.word == Word::Div || token.word == Word::Mod ? 2 : 0;
  }
}

bool isTruth(Word word) { return word == Word::True || word == Word::False || word == Word::Unknown; }

}  // namespace

// statement = "(" clause ")" ";"
NodeId Parser::parseStatement() {
  ++tree_.statements;
  if (!at(TokenKind::LeftParen)) fail("a statement in brackets, as in '(current.age = 3);'");
  Open statement = open(NodeKind::Statement);
  add(statement, parseBracketedClause());
  expectSemicolon();
  return close(statement);
}

NodeId Parser::parseBracketedClause() {
  expect(TokenKind::LeftParen, "'('");
  const NodeId clause = parseClause();
  if (!at(TokenKind::RightParen) && (at(Word::And) || textOf(peek()) == "or")) {
    reportMissing("')'").note("each test has brackets of its own, and only 'and' joins them, in a guard");
    throw Abandon();
  }
  expect(TokenKind::RightParen, "')'");
  return clause;
}

// clause = expr [("=" | "!=" | "<" | "<=" | ">" | ">=") (expr | "?")]
//        | expr name [expr | "?"] ["is" ("true" | "false" | "unknown")]
NodeId Parser::parseClause() {
  const std::uint32_t start = peek().offset;
  const NodeId left = parseExpression();
  Open clause = openAround(NodeKind::Comparison, left);
  clause.offset = start;
  if (peek().kind >= TokenKind::Equal && peek().kind <= TokenKind::GreaterOrEqual) {
    const TokenKind comparison = advance().kind;
    add(clause, parseRightSide());
    return close(clause, comparison);
  }
  if (!at(TokenKind::Name) || (at(Word::And) && !at(TokenKind::RightParen, 2))) return left;
  clause.kind = NodeKind::Related;
  add(clause, leaf(NodeKind::Label));
  if (!at(TokenKind::RightParen) && !(at(Word::Is) && isTruth(peek(1).word))) add(clause, parseRightSide());
  if (accept(Word::Is)) {
    if (!isTruth(peek().word)) fail("'true', 'false' or 'unknown'");
    clause.word = advance().word;
  }
  return close(clause);
}

NodeId Parser::parseRightSide() { return at(TokenKind::Question) ? leaf(NodeKind::Wildcard) : parseExpression(); }

void Parser::deepen() {
  if (++expressionDepth_ <= kMaxExpressionDepth) return;
  fail(messages::kLimitExceeded,
       fmt::format("this expression is more than {} operations deep; work it out in parts", kMaxExpressionDepth));
}

// expr = operand {operator operand}; from tightest: "^", then "*" "/" "div" "mod", then "+" "-"; all left to right
NodeId Parser::parseExpression(int tighterThan) {
  const std::uint32_t start = peek().offset;
  NodeId left = parseOperand();
  while (tightnessOf(peek()) > tighterThan) {
    const std::uint32_t leftDepth = expressionDepth_;
    const Token operation = advance();
    Open binary = openAround(operation.word == Word::None ? NodeKind::Binary : NodeKind::WordBinary, left);
    binary.offset = start;
    binary.word = operation.word;
    add(binary, parseExpression(tightnessOf(operation)));
    expressionDepth_ = std::max(expressionDepth_, leftDepth);
    deepen();
    left = binary.kind == NodeKind::Binary ? close(binary, operation.kind) : close(binary);
  }
  return left;
}

// operand = number | string | reference | ("-" | "+") operand | "(" expr ")"
NodeId Parser::parseOperand() {
  if (bracketDepth_ > kMaxBracketDepth) {
    fail(messages::kLimitExceeded, fmt::format("brackets and signs are nested more than {} deep", kMaxBracketDepth));
  }
  expressionDepth_ = 0;
  if (at(TokenKind::Integer)) return leaf(NodeKind::Integer);
  if (at(TokenKind::Double)) return leaf(NodeKind::Double);
  if (at(TokenKind::String)) return leaf(NodeKind::String);
  ++bracketDepth_;
  NodeId operand = kNoNode;
  if (at(TokenKind::Name) || at(TokenKind::Less)) {
    operand = parseReference();
  } else if (at(TokenKind::Minus)) {
    Open negation = open(NodeKind::Negate);
    advance();
    add(negation, parseOperand());
    deepen();
    operand = close(negation);
  } else if (at(TokenKind::Plus) && (at(TokenKind::Integer, 1) || at(TokenKind::Double, 1))) {
    advance();
    operand = parseOperand();
  } else if (accept(TokenKind::LeftParen)) {
    operand = parseExpression();
    if (peek().kind >= TokenKind::Equal) {
      fail(messages::kUnexpectedToken, "there is one pair of brackets too many around this test");
    }
    expect(TokenKind::RightParen, "')'");
  } else {
    reportMissing("a value");
    throw Abandon();
  }
  --bracketDepth_;
  return operand;
}

// reference = (name | "<" type ">") {"." name} ["(" expr ")"]
NodeId Parser::parseReference() {
  NodeId head = kNoNode;
  if (at(TokenKind::Less)) {
    Open any = open(NodeKind::AnyInstance);
    advance();
    add(any, parseType());
    expect(TokenKind::Greater, "'>'");
    head = close(any);
  } else {
    head = leaf(NodeKind::Name);
  }
  if (!at(TokenKind::Dot)) return head;
  Open dotted = openAround(NodeKind::Dotted, head);
  while (accept(TokenKind::Dot)) {
    if (!at(TokenKind::Name)) expect(TokenKind::Name, "an attribute's name");
    add(dotted, leaf(NodeKind::Name));
  }
  if (at(TokenKind::LeftParen)) {
    Open key = open(NodeKind::Key);
    advance();
    add(key, parseExpression());
    deepen();
    expect(TokenKind::RightParen, "')'");
    add(dotted, close(key));
  }
  return close(dotted);
}

}  // namespace brahms::syntax
