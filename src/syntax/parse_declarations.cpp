#include <fmt/core.h>

#include <utility>

#include "syntax/messages.h"
#include "syntax/parser.h"
#include "syntax/size_limits.h"

namespace brahms::syntax {
namespace {

Word parentWordOf(Word declaration) {
  switch (declaration) {
    case Word::Group:
    case Word::Agent:
      return Word::MemberOf;
    case Word::Class:
    case Word::ConceptualClass:
    case Word::AreaDef:
      return Word::Extends;
    default:
      return Word::InstanceOf;
  }
}

// Attributes look like relations, and beliefs like facts.
bool looksAlike(Word item, Word section) {
  return item == section || (item == Word::Attributes && section == Word::Relations) ||
         (item == Word::InitialBeliefs && section == Word::InitialFacts);
}

std::string sectionAdvice(Word section) {
  if (section == Word::Attributes) return "'attributes:' or 'relations:'";
  if (section == Word::InitialBeliefs) return "'initial_beliefs:' or 'initial_facts:'";
  return fmt::format("'{}:'", spelling(section));
}

}  // namespace

// file = [package] {import} {concept}
Tree Parser::parseFile() {
  Open file{NodeKind::File, 0};
  while (!at(TokenKind::End)) {
    if (accept(TokenKind::Semicolon)) continue;
    const Node node(tree_, recovering(&Parser::parseTopLevel));
    add(file, node.id());
    if (node.is(NodeKind::Concept)) (node.word() == Word::Path ? tree_.paths : tree_.concepts).push_back(node.id());
    if (node.is(NodeKind::Import) || node.is(NodeKind::ImportAll)) tree_.imports.push_back(node.id());
    pastHeader_ = true;
  }
  tree_.rootId = close(file);
  tree_.cutShort = lexer_.gaveUp();
  return std::move(tree_);
}

NodeId Parser::parseTopLevel() {
  if (at(Word::Package)) return parsePackage();
  if (at(Word::Import)) return parseImport();
  if (at(Word::Jimport)) {
    fail(messages::kNotSupported, "'jimport' is not supported; call Java through a 'java' activity");
  }
  if (at(TokenKind::RightBrace)) {
    if (bracesInDoubt_) throw Abandon();
    fail(messages::kUnexpectedToken, "this '}' has no '{' to close");
  }
  return parseConcept();
}

// package = "package" qname ";"
NodeId Parser::parsePackage() {
  if (pastHeader_) fail(messages::kUnexpectedToken, "a file has one 'package' line, before everything else");
  Open package = open(NodeKind::Package);
  advance();
  add(package, parseQualifiedName("the package's name"));
  expectSemicolon();
  return close(package);
}

// import = "import" ("*" | qname [".*"]) ";"
NodeId Parser::parseImport() {
  Open import = open(NodeKind::Import);
  advance();
  if (!at(TokenKind::Star)) add(import, parseQualifiedName("a name or '*', as in 'import airport.*;'"));
  if (import.firstChild == kNoNode || accept(TokenKind::Dot)) {
    expect(TokenKind::Star, "a name or '*'");
    import.kind = NodeKind::ImportAll;
  }
  expectSemicolon();
  return close(import);
}

// concept = ("group" | "agent" | "class" | "object" | ...) name parents block
//         | "external" "agent" name ";"
//         | "path" name block
NodeId Parser::parseConcept() {
  bracesInDoubt_ = false;
  suspectBrace_ = {};
  Open declaration = open(NodeKind::Concept);
  declaration.word = expectWord(kConceptWords, "a declaration such as 'agent', 'group', 'class', 'object' or 'area'");
  if (declaration.word == Word::External) expectWord({Word::Agent, Word::Agent});
  add(declaration, parseLabel("a name"));
  if (declaration.word == Word::External) {
    expectSemicolon();
  } else if (declaration.word == Word::Path) {
    parseBlock(declaration, Block::PropertiesOnly);
  } else {
    parseParents(declaration);
    parseBlock(declaration, Block::Concept);
  }
  return close(declaration);
}

// parents = ["memberof" qname,+] | ["extends" qname,+] | "instanceof" qname ["partof" qname,+]
void Parser::parseParents(Open& declaration) {
  const Word link = parentWordOf(declaration.word);
  if (link == Word::InstanceOf && (!at(TokenKind::Name) || at(Word::PartOf))) {
    reportMissing(fmt::format("'instanceof' and what this {} is an instance of", spelling(declaration.word)));
    throw Abandon();
  }
  if (!at(TokenKind::Name) || at(TokenKind::Colon, 1)) return;
  if (!at(link) && WordRange{Word::MemberOf, Word::InstanceOf}.has(peek().word)) {
    reportUnexpected(fmt::format("'{}'", spelling(link))).suggest(std::string(spelling(link)));
    advance();
  } else {
    expectWord({link, link}, at(link) || link == Word::InstanceOf ? "" : fmt::format("'{}' or '{{'", spelling(link)));
  }
  do {
    add(declaration, parseQualifiedName("a name"));
  } while (link != Word::InstanceOf && accept(TokenKind::Comma));
  if (link != Word::InstanceOf) return;
  if (at(TokenKind::Comma)) {
    fail(messages::kUnexpectedToken, "'instanceof' takes one name; declare something that extends both, and use that");
  }
  if (!at(TokenKind::Name) || at(TokenKind::Colon, 1)) return;
  Open wholes = open(NodeKind::PartOf);
  expectWord({Word::PartOf, Word::PartOf}, "'partof' or '{'");
  do {
    add(wholes, parseQualifiedName("a name"));
  } while (accept(TokenKind::Comma));
  add(declaration, close(wholes));
}

bool Parser::holds(Block block, Word section) {
  switch (block) {
    case Block::Concept:
      return WordRange{Word::Attributes, Word::Thoughtframes}.has(section);
    case Block::Composite:
      return WordRange{Word::Activities, Word::Detectables}.has(section);
    case Block::Frame:
      return WordRange{Word::Detectables, Word::Variables}.has(section);
    default:
      return false;
  }
}

// False at a '}', and at anything that shows that one was left out.
bool Parser::blockGoesOn(Block block) {
  while (accept(TokenKind::Semicolon)) {
  }
  if (at(TokenKind::End) || atConcept()) return false;
  if (at(TokenKind::RightBrace)) {
    const bool moreFollows = (kSectionWords.has(peek(1).word) && at(TokenKind::Colon, 2)) ||
                             (kFrameWords.has(peek(1).word) && at(TokenKind::LeftBrace, 3)) ||
                             (kActivityWords.has(peek(1).word) && at(TokenKind::LeftParen, 3));
    const bool frameGoesOn =
        (at(Word::When, 1) && at(TokenKind::LeftParen, 2)) || (at(Word::Do, 1) && at(TokenKind::LeftBrace, 2));
    if (block == Block::Frame ? !frameGoesOn : block != Block::Concept || !moreFollows) return false;
    if (!std::exchange(bracesInDoubt_, true)) {
      report(messages::kUnexpectedToken, spanOf(peek()), "there is one '}' too many, here or above")
          .note("this is then cut off from what it belongs to", spanOf(peek(1)));
    }
    advance();
    ++braceDepth_;
    return true;
  }
  const Word section = atSectionHeading() ? peek().word : sectionOfItem();
  return !holds(Block::Concept, section) || holds(block, section) || at(TokenKind::LeftParen);
}

// block = "{" {property | section} "}"; a frame's also has a guard and a body
void Parser::parseBlock(Open& owner, Block block) {
  const Token opening = openBrace(at(TokenKind::Colon, 1) || atFramePart());
  Word lastSection = Word::None;
  while (blockGoesOn(block)) {
    const Word item = sectionOfItem();
    const bool labelled = at(TokenKind::Name) && at(TokenKind::Colon, 1);
    if (block == Block::Frame && (atFramePart() || (!labelled && (at(Word::When) || at(Word::Do))))) {
      add(owner, recovering(at(Word::When) ? &Parser::parseGuard : &Parser::parseBody));
    } else if (holds(block, peek().word)) {
      const Open section = open(NodeKind::Section, peek().word);
      advance();
      if (!accept(TokenKind::Colon)) reportMissing("':'");
      add(owner, parseSection(block, section));
      lastSection = section.word;
    } else if (const Word meant = labelled ? misspeltSection(block) : Word::None; meant != Word::None) {
      report(messages::kUnknownSection, spanOf(peek()), fmt::format("there is no section '{}'", textOf(peek())))
          .suggest(std::string(spelling(meant)));
      const Open section = open(NodeKind::Section, meant);
      advance();
      advance();
      add(owner, parseSection(block, section));
      lastSection = meant;
    } else if (labelled && !atSectionHeading()) {
      add(owner, recovering(&Parser::parseProperty));
    } else if (holds(block, item)) {
      const bool resumes = looksAlike(item, lastSection);
      if (!resumes) {
        report(messages::kWrongSection, spanOf(peek()), "this belongs under the heading " + sectionAdvice(item));
      }
      add(owner, parseSection(block, open(NodeKind::Section, resumes ? lastSection : item)));
    } else {
      add(owner, recovering(block == Block::Frame ? &Parser::parseStrayInFrame : &Parser::parseStray));
    }
  }
  closeBrace(opening);
}

// For `name:` where the name is no section's. None if it is more likely to be a property.
Word Parser::misspeltSection(Block block) const {
  if (atSectionHeading() || block == Block::Activity || block == Block::PropertiesOnly) return Word::None;
  // No section's first item is one word, and looking for a near name is slow.
  if (at(TokenKind::Semicolon, 3)) return Word::None;
  const std::string_view name = textOf(peek());
  Word meant = nearestWord(name, kSectionWords);
  if (meant == Word::None && at(TokenKind::LeftParen, 2)) {
    meant = nearestWord("initial_" + std::string(name), {Word::InitialBeliefs, Word::InitialFacts});
  }
  if (meant == Word::None && !at(TokenKind::LeftParen, 2)) meant = sectionOfItem(2);
  return holds(block, meant) ? meant : Word::None;
}

// section = heading ":" {item}
NodeId Parser::parseSection(Block block, Open section) {
  while (blockGoesOn(block)) {
    if (at(TokenKind::Name) && at(TokenKind::Colon, 1)) break;
    if (holds(block, peek().word) && (peek(1).startsLine || sectionOfItem(1) != Word::None)) break;
    if (block == Block::Frame &&
        (at(Word::When) || at(Word::Do) || at(TokenKind::LeftParen) || at(TokenKind::LeftParen, 1) ||
         (at(TokenKind::LeftBrace, 1) && !at(Word::Detectable))) &&
        !kQuantifierWords.has(peek().word) && nearestWord(textOf(peek()), kQuantifierWords) == Word::None) {
      break;
    }
    const Word item = sectionOfItem();
    if (holds(block, item) && !looksAlike(item, section.word)) break;
    add(section, parseItem(section.word));
  }
  return close(section);
}

NodeId Parser::parseItem(Word section) {
  switch (section) {
    case Word::Attributes:
    case Word::Relations:
      return recovering(&Parser::parseMember);
    case Word::InitialBeliefs:
    case Word::InitialFacts:
      return recovering(&Parser::parseStatement);
    case Word::Activities:
      return recovering(&Parser::parseActivity);
    case Word::Workframes:
      return recovering(&Parser::parseWorkframe);
    case Word::Thoughtframes:
      return recovering(&Parser::parseThoughtframe);
    case Word::Detectables:
      return recovering(&Parser::parseDetectable);
    default:
      return recovering(&Parser::parseVariable);
  }
}

// Reports what cannot stand in the block that is being read.
NodeId Parser::parseStray() {
  const Word section = atSectionHeading() ? peek().word : sectionOfItem();
  if (section == Word::Variables) fail(messages::kWrongSection, "variables are declared in a frame");
  if (section == Word::Detectables) {
    fail(messages::kWrongSection, "detectables belong in a workframe or a composite activity");
  }
  if (!at(TokenKind::Name) || at(TokenKind::LeftParen, 1) || at(TokenKind::LeftBrace, 1)) {
    fail("a property or a section's heading");
  }
  const std::string name(textOf(advance()));
  reportMissing("':'").note(fmt::format("'{}' is read as the name of a property or a section", name));
  throw Abandon();
}

// property = name ":" (expr,+ | transfer,+) ";"
NodeId Parser::parseProperty() {
  Open property = open(NodeKind::Property, peek().word);
  add(property, leaf(NodeKind::Label));
  advance();
  do {
    const bool transfers =
        property.word == Word::About || (kTransferWords.has(peek().word) && at(TokenKind::LeftParen, 1));
    add(property, transfers ? parseTransfer() : parseExpression());
  } while (accept(TokenKind::Comma));
  expectSemicolon();
  return close(property);
}

// transfer = ("send" | "receive") "(" clause ")"
NodeId Parser::parseTransfer() {
  Open transfer = open(NodeKind::Transfer);
  transfer.word = expectWord(kTransferWords, "'send(...)' or 'receive(...)'");
  add(transfer, parseBracketedClause());
  return close(transfer);
}

// member = [scope] (type | "relation" "(" type ")") name [block] ";"
NodeId Parser::parseMember() {
  Open member = open(NodeKind::Member);
  const bool threeWords =
      at(TokenKind::Name) && at(TokenKind::Name, 1) && at(TokenKind::Name, 2) && !peek(2).startsLine;
  if (kScopeWords.has(peek().word) || (threeWords && nearestWord(textOf(peek()), kScopeWords) != Word::None)) {
    member.word = expectWord(kScopeWords);
  }
  if (at(Word::Relation) && at(TokenKind::LeftParen, 1)) {
    Open relation = open(NodeKind::RelationType);
    advance();
    advance();
    add(relation, parseType());
    expect(TokenKind::RightParen, "')'");
    add(member, close(relation));
  } else {
    add(member, parseType());
  }
  add(member, parseLabel("a name after the type, as in 'public int age;'"));
  finishDeclaration(member);
  return close(member);
}

void Parser::finishDeclaration(Open& declaration) {
  if (at(TokenKind::Equal)) {
    fail(messages::kUnexpectedToken,
         declaration.kind == NodeKind::Member
             ? "a declaration has no value; give it one under 'initial_beliefs:' or 'initial_facts:'"
             : "a declaration has no value; give it one with a precondition, as in 'when((n = current.age))'");
  }
  if (at(TokenKind::Comma)) fail(messages::kUnexpectedToken, "declare each name on its own, with its type and a ';'");
  if (at(TokenKind::LeftBrace)) parseBlock(declaration, Block::PropertiesOnly);
  expectSemicolon();
}

// activity = ("primitive_activity" | "move" | ...) name "(" [(type name),+] ")" block
NodeId Parser::parseActivity() {
  Open activity = open(NodeKind::Activity);
  if (!kActivityWords.has(peek().word) && at(TokenKind::Name) &&
      nearestWord(textOf(peek()), kActivityWords) == Word::None) {
    const Word meant = wordOf(std::string(textOf(peek())) + "_activity");
    reportUnexpected("a kind of activity")
        .suggest(meant == Word::None ? std::nullopt : std::optional<std::string>(spelling(meant)))
        .note("an activity starts with " + listOf(kActivityWords));
    throw Abandon();
  }
  activity.word = expectWord(kActivityWords, "a kind of activity");
  add(activity, parseLabel("the activity's name"));
  expect(TokenKind::LeftParen, "brackets for the parameters, as in 'work()' or 'work(int n)'");
  if (!at(TokenKind::RightParen)) {
    do {
      Open parameter = open(NodeKind::Parameter);
      add(parameter, parseType());
      add(parameter, parseLabel("a name after the parameter's type, as in 'int count'"));
      add(activity, close(parameter));
    } while (accept(TokenKind::Comma));
  }
  expect(TokenKind::RightParen, "',' or ')'");
  if (activity.word != Word::CompositeActivity) {
    parseBlock(activity, Block::Activity);
    return close(activity);
  }
  if (++compositeDepth_ > kMaxCompositeDepth) {
    fail(messages::kLimitExceeded,
         fmt::format("composite activities are nested more than {} deep", kMaxCompositeDepth));
  }
  parseBlock(activity, Block::Composite);
  --compositeDepth_;
  return close(activity);
}

// type = qname
NodeId Parser::parseType() {
  if (at(Word::Java) && at(TokenKind::LeftParen, 1)) {
    fail(messages::kNotSupported, "Java types are not supported; use a Brahms class, or a 'java' activity");
  }
  return parseQualifiedName("a type");
}

NodeId Parser::parseLabel(std::string_view what) {
  if (at(TokenKind::Name)) return leaf(NodeKind::Label);
  reportMissing(what);
  throw Abandon();
}

// qname = name {"." name}
NodeId Parser::parseQualifiedName(std::string_view what) {
  if (!at(TokenKind::Name)) fail(what);
  const NodeId first = leaf(NodeKind::Name);
  if (!at(TokenKind::Dot) || !at(TokenKind::Name, 1)) return first;
  Open dotted = openAround(NodeKind::Dotted, first);
  for (std::uint32_t bytes = previous_.length; at(TokenKind::Dot) && at(TokenKind::Name, 1);) {
    advance();
    bytes += 1 + peek().length;
    if (bytes > kMaxWordBytes) {
      fail(messages::kLimitExceeded, fmt::format("this name is longer than the limit of {} bytes", kMaxWordBytes));
    }
    add(dotted, leaf(NodeKind::Name));
  }
  return close(dotted);
}

}  // namespace brahms::syntax
