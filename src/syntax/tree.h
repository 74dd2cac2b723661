#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "support/source_span.h"
#include "syntax/token.h"

namespace brahms::syntax {

// Beside each kind: what its `word` is, and its children in order. A "name" is a Name or a Dotted.
enum class NodeKind : std::uint8_t {
  File,          // Package, Import, ImportAll and Concept nodes
  Error,         // text that could not be parsed; it may stand in any list of declarations, statements or steps
  Package,       // name
  Import,        // name
  ImportAll,     // [name]
  Concept,       // the keyword, Path and External too: Label, a name for each parent, [PartOf], {Property | Section}
  PartOf,        // {name}
  Property,      // Label, then expressions or Transfers
  Section,       // the keyword: Member, Statement, Activity, Frame, Variable or Detectable nodes
  Member,        // the scope or None: (name | RelationType), Label, {Property}
  RelationType,  // name
  Statement,     // clause
  Activity,      // the keyword: Label, {Parameter}, {Property | Section}
  Parameter,     // name, Label
  Transfer,      // Send or Receive: clause
  Frame,         // the keyword: Label, {Property | Section | Guard | Body}
  Variable,      // the quantifier: name, Label, {Property}
  Detectable,    // the action or None: Label, [Moment], clause, {Certainty}
  Moment,        // [Integer]; none for `whenever`
  Certainty,     // Bc, Fc or Dc: expression
  Guard,         // {Precondition}
  Precondition,  // the modifier or None: clause
  Body,          // {Conclude | Call | Delete}
  Conclude,      // clause, {Certainty}
  Call,          // Label, {expression}
  Delete,        // expression
  // A clause is one of these two, or a bare expression.
  Comparison,  // `token` is the operator: expression, (expression | Wildcard)
  Related,     // True, False, Unknown or None: expression, Label, [expression | Wildcard]
  Wildcard,
  // Expressions
  Binary,       // `token` is the operator: two expressions
  WordBinary,   // Div or Mod: two expressions
  Negate,       // expression
  Dotted,       // (Name | AnyInstance), {Name}, [Key]: a slot or a qualified name, which only names can tell apart
  Key,          // expression
  AnyInstance,  // name
  Name,         // its keyword, if it is spelt like one
  Integer,
  Double,
  String,
  Label,  // a name that is not looked up as a value or a type
};

using NodeId = std::uint32_t;
inline constexpr NodeId kNoNode = 0;

// 16 bytes, since a large model has tens of millions.
struct NodeData {
  std::uint64_t offset : 28 = 0;
  std::uint64_t length : 28 = 0;
  std::uint64_t kind : 8 = 0;
  std::uint64_t firstChild : 28 = kNoNode;
  std::uint64_t nextSibling : 28 = kNoNode;
  std::uint64_t tag : 8 = 0;
};

class Node;

struct Tree {
  std::string_view text;
  FileId file = kNoFile;
  std::vector<NodeData> nodes;  // the first is a placeholder for kNoNode
  NodeId rootId = kNoNode;
  // The root's children by kind, which saves going through a million of them for the few that are wanted.
  std::vector<NodeId> imports;
  std::vector<NodeId> concepts;
  std::vector<NodeId> paths;
  std::vector<NodeId> errors;  // the Error nodes
  std::size_t statements = 0;  // at most this many Statement nodes
  bool cutShort = false;       // the end of the text could not be read

  [[nodiscard]] Node root() const;
};

// A view of one node, or of none. Iterating over it gives its children.
class Node {
 public:
  class Siblings;

  Node() = default;
  Node(const Tree& tree, NodeId id) : tree_(&tree), id_(id) {}

  explicit operator bool() const { return id_ != kNoNode; }
  [[nodiscard]] NodeId id() const { return id_; }
  [[nodiscard]] FileId file() const { return tree_->file; }
  [[nodiscard]] NodeKind kind() const { return static_cast<NodeKind>(data().kind); }
  [[nodiscard]] bool is(NodeKind wanted) const { return id_ != kNoNode && kind() == wanted; }
  [[nodiscard]] Word word() const { return static_cast<Word>(data().tag); }
  [[nodiscard]] TokenKind token() const { return static_cast<TokenKind>(data().tag); }
  [[nodiscard, gnu::always_inline]] SourceSpan span() const {
    return {tree_->file, static_cast<std::uint32_t>(data().offset), static_cast<std::uint32_t>(data().length)};
  }
  [[nodiscard]] std::string_view text() const { return {tree_->text.data() + data().offset, data().length}; }
  [[nodiscard]] Node first() const { return {*tree_, static_cast<NodeId>(data().firstChild)}; }
  [[nodiscard]] Node next() const { return {*tree_, static_cast<NodeId>(data().nextSibling)}; }
  [[nodiscard]] Node second() const { return first().next(); }
  // The first child of a kind, or none.
  [[nodiscard]] Node find(NodeKind wanted) const {
    Node child = first();
    while (child && child.kind() != wanted) child = child.next();
    return child;
  }
  [[nodiscard]] Siblings begin() const;
  [[nodiscard]] Siblings end() const;

 private:
  [[nodiscard]] const NodeData& data() const { return tree_->nodes[id_]; }

  const Tree* tree_ = nullptr;
  NodeId id_ = kNoNode;
};

class Node::Siblings {
 public:
  explicit Siblings(Node node) : node_(node) {}

  Node operator*() const { return node_; }
  void operator++() { node_ = node_.next(); }
  bool operator==(const Siblings& other) const { return node_.id() == other.node_.id(); }

 private:
  Node node_;
};

inline Node::Siblings Node::begin() const { return Siblings(first()); }
inline Node::Siblings Node::end() const { return Siblings({*tree_, kNoNode}); }
inline Node Tree::root() const { return {*this, rootId}; }

}  // namespace brahms::syntax
