#include "sema/concept_names.h"

#include <algorithm>

#include "sema/library.h"
#include "sema/types.h"

namespace brahms::sema {

using syntax::Node;
using syntax::NodeKind;

namespace {

std::pair<std::string_view, std::string_view> packageAndName(std::string_view qualified) {
  const std::size_t dot = qualified.rfind('.');
  if (dot == std::string_view::npos) return {{}, qualified};
  return {qualified.substr(0, dot), qualified.substr(dot + 1)};
}

}  // namespace

ConceptNames::ConceptNames(Model& model, const Units& units, Reporter& report)
    : model_(&model), units_(&units), report_(&report) {
  for (const auto& unit : units) {
    FileScope& file = files_.emplace_back();
    file.package = model.texts.intern(unit->package);
    packages_.insert(file.package);
    for (const syntax::NodeId import : unit->tree.imports) {
      const Node node(unit->tree, import);
      if (node.is(NodeKind::ImportAll)) file.importedPackages.insert(model.texts.intern(dottedName(node.first())));
      if (!node.is(NodeKind::Import)) continue;
      const std::string qualified = dottedName(node.first());
      const auto [package, name] = packageAndName(qualified);
      const TextId packageId = model.texts.intern(package);
      file.imported.emplace(packageId, model.texts.intern(name));
    }
  }
}

void ConceptNames::declareLast() {
  auto& concepts = model_->concepts;
  Concept& added = concepts.back();
  added.package = files_[added.span.file].package;
  if (added.name >= lastByName_.size()) lastByName_.resize(2 * std::size_t{model_->texts.size()}, kNoConcept);
  earlierByName_.push_back(lastByName_[added.name]);
  for (ConceptId other = earlierByName_.back(); other != kNoConcept; other = earlierByName_[other]) {
    if (concepts[other].package == added.package) {
      report_->duplicate(added.span, withArticle(kindName(concepts[other].kind)), model_->texts[added.name],
                         concepts[other].span);
      return;
    }
    added.sharesName = concepts[other].sharesName = true;
  }
  lastByName_[added.name] = static_cast<ConceptId>(concepts.size() - 1);
}

void ConceptNames::checkImports() {
  for (FileId file = 0; file < files_.size(); ++file) {
    for (const FailedImport& failed : (*units_)[file]->failedImports) checkImport(file, failed);
  }
}

void ConceptNames::checkImport(FileId file, const FailedImport& failed) {
  const Node import((*units_)[file]->tree, failed.node);
  const bool all = import.is(NodeKind::ImportAll);
  const std::string qualified = dottedName(import.first());
  const auto [package, name] = packageAndName(qualified);
  const auto asPackage = model_->texts.find(qualified);
  const bool isLoadedPackage = asPackage && packages_.contains(*asPackage);
  if (all ? isLoadedPackage : inPackage(package, name) != kNoConcept) return;

  const SourceSpan span = import.first().span();
  if (!all && (failed.namesFolder || isLoadedPackage)) {
    (*report_)(messages::kImportOfPackage, span, "'{}' is a package, so this import loads nothing", qualified)
        .suggest(qualified + ".*");
    return;
  }
  if (!all && report_->excuses(name)) return;
  Reported message =
      (*report_)(messages::kUnknownImport, span, "cannot find {} '{}'", all ? "the package" : "a file for", qualified);
  message.suggest(failed.nearest);
  for (const std::string& path : failed.searched)
    message.note(fmt::format("there is no {} {}", all ? "folder" : "file", path));
  message.note("if it lies under another folder, name that folder with --source");
  files_[file].lacksPackage = files_[file].lacksPackage || all;
  files_[file].lacksNames.emplace(name);
  if (failed.nearest) files_[file].lacksNames.emplace(packageAndName(*failed.nearest).second);
}

ConceptId ConceptNames::lastNamed(std::string_view name) const {
  const auto text = model_->texts.find(name);
  return text && *text < lastByName_.size() ? lastByName_[*text] : kNoConcept;
}

ConceptId ConceptNames::inPackage(std::string_view package, std::string_view name) const {
  ConceptId id = lastNamed(name);
  while (id != kNoConcept && model_->texts[model_->concepts[id].package] != package) id = earlierByName_[id];
  return id;
}

// The order in which a name is looked up. A model cannot change what the library's names mean to the library.
int ConceptNames::distance(FileId file, ConceptId id) const {
  const Concept& candidate = model_->concepts[id];
  const FileScope& scope = files_[file];
  const bool builtIn = (*units_)[candidate.span.file]->builtIn;
  if ((*units_)[file]->builtIn && !builtIn) return 6;
  if (candidate.package == scope.package) return 0;
  if (scope.imported.contains({candidate.package, candidate.name})) return 1;
  if (scope.importedPackages.contains(candidate.package)) return builtIn ? 3 : 2;
  return model_->texts[candidate.package] == kBasePackage ? 4 : 5;
}

ConceptId ConceptNames::findSimple(Node name) {
  ConceptId best = lastNamed(name.text());
  if (best == kNoConcept || earlierByName_[best] == kNoConcept) return best;
  ConceptId rival = kNoConcept;
  for (ConceptId id = earlierByName_[best]; id != kNoConcept; id = earlierByName_[id]) {
    const int further = distance(name.file(), id) - distance(name.file(), best);
    if (further > 0) continue;
    rival = further == 0 ? best : kNoConcept;
    best = id;
  }
  if (rival != kNoConcept && ambiguous_.insert(name.span()).second) {
    (*report_)(messages::kAmbiguousName, name.span(),
               "'{}' could be '{}' or '{}'; write the full name, or import the one that you mean", name.text(),
               model_->qualifiedName(best), model_->qualifiedName(rival))
        .note("one is declared here", model_->concepts[best].span)
        .note("the other is declared here", model_->concepts[rival].span);
  }
  return best;
}

ConceptId ConceptNames::find(Node name, std::size_t parts) {
  if (name.is(NodeKind::Name)) return findSimple(name);
  if (parts == 1) return findSimple(name.first());
  const std::string qualified = dottedName(name, parts);
  const auto [package, simple] = packageAndName(qualified);
  return inPackage(package, simple);
}

bool ConceptNames::isExcused(Node name) {
  if (name.is(NodeKind::Name)) wanted_.emplace(name.file(), name.text());
  const std::string qualified = dottedName(name);
  const std::string simple(packageAndName(qualified).second);
  const FileScope& file = files_[name.file()];
  return report_->excuses(simple) || file.lacksPackage || file.lacksNames.contains(simple);
}

void ConceptNames::considerConcepts(NearestName& nearest, KindSet kinds) {
  if (kinds == 0 || !report_->affords(model_->concepts.size())) return;
  for (const Concept& candidate : model_->concepts) {
    if (contains(kinds, candidate.kind)) nearest.consider(model_->texts[candidate.name]);
  }
}

void ConceptNames::adviseImport(Reported message, std::string_view name) const {
  for (const LibraryFile& file : libraryFiles()) {
    if (!file.path.ends_with(fmt::format("/{}.b", name)) || file.path.starts_with("brahms/base/")) continue;
    std::string qualified(file.path.substr(0, file.path.size() - 2));
    std::ranges::replace(qualified, '/', '.');
    message.note(fmt::format("the library has it; add 'import {};' at the top of the file", qualified));
  }
}

ConceptId ConceptNames::resolve(Node name, std::string_view what, KindSet kinds) {
  if (const ConceptId id = find(name); id != kNoConcept) {
    report_->use({name.span(), model_->concepts[id].span, NameKind::Concept, typeOfConcept(*model_, id), id});
    return id;
  }
  if (isExcused(name)) return kNoConcept;
  const std::string qualified = dottedName(name);
  const std::string_view simple = packageAndName(qualified).second;
  Reported message = (*report_)(messages::kUnknownConcept, name.span(), "there is no {} named '{}'", what, qualified);
  NearestName nearest(simple);
  if (what == "type") considerBuiltInTypes(nearest, simple);
  considerConcepts(nearest, kinds);
  const ConceptId elsewhere = lastNamed(simple);
  message.suggest(elsewhere == kNoConcept ? nearest.best() : model_->qualifiedName(elsewhere));
  adviseImport(message, simple);
  return kNoConcept;
}

}  // namespace brahms::sema
