#include "sema/loader.h"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "sema/library.h"
#include "sema/messages.h"
#include "sema/source_files.h"
#include "support/source_path.h"
#include "support/spelling.h"
#include "support/utf8.h"
#include "syntax/size_limits.h"

namespace brahms::sema {
namespace {

namespace fs = std::filesystem;

std::string folderOf(std::string package) {
  std::ranges::replace(package, '.', '/');
  return package;
}

}  // namespace

fs::path rootOf(const Unit& unit) {
  fs::path folder = unit.location.parent_path();
  const std::string suffix = '/' + folderOf(unit.package);
  if (unit.package.empty() || !folder.native().ends_with(suffix)) return folder;
  return folder.native().substr(0, std::max<std::size_t>(folder.native().size() - suffix.size(), 1));
}

Loader::Loader(const CompileOptions& options) : showsAbsolutePaths_(options.path.is_absolute()) {
  std::error_code ignored;
  workingFolder_ = fs::current_path(ignored);
  for (const auto& [path, text] : options.overlay) overlay_[absolute(path)] = &text;
  loadFromLibrary(folderOf(std::string(kBasePackage)), true);
  loadModelPath(options.path);
  for (const Path& root : options.sourceRoots) {
    if (!isFolder(absolute(root))) throw UnusableModelPath(fmt::format("{}: there is no such folder", root.string()));
    roots_.push_back(absolute(root));
  }
  for (const StoredSource& source : options.appended) add(source.path, source.text);
  followImports();
}

fs::path Loader::absolute(const Path& path) const {
  const Path normal = (workingFolder_ / path).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

std::string Loader::shown(const Path& location) const {
  return showsAbsolutePaths_ ? location : location.lexically_proximate(workingFolder_);
}

bool Loader::isFile(const Path& location) const {
  std::error_code ignored;
  return overlay_.contains(location) || fs::is_regular_file(location, ignored);
}

bool Loader::isFolder(const Path& location) const {
  const auto below = overlay_.upper_bound(location);
  std::error_code ignored;
  return (below != overlay_.end() && isUnder(below->first, location)) || fs::is_directory(location, ignored);
}

std::set<fs::path> Loader::filesIn(const Path& folder, bool withSubfolders) const {
  std::set<Path> files;
  for (auto at = overlay_.upper_bound(folder); at != overlay_.end() && isUnder(at->first, folder); ++at) {
    if (isSource(at->first) && (withSubfolders || at->first.parent_path() == folder)) files.insert(at->first);
  }
  std::error_code failure;
  files.merge(sourceFilesIn(folder, withSubfolders, failure));
  if (failure && failure != std::errc::no_such_file_or_directory) {
    throw UnusableModelPath(fmt::format("{}: cannot list its files: {}", shown(folder), failure.message()));
  }
  return files;
}

void Loader::loadModelPath(const Path& given) {
  if (given.empty()) throw UnusableModelPath("the model's path is empty");
  const Path location = absolute(given);
  if (isFolder(location)) {
    const auto files = filesIn(location, true);
    if (files.empty()) throw UnusableModelPath(fmt::format("{}: there is no .b file in this folder", given.string()));
    for (const Path& file : files) load(file, shown(file));
    roots_.push_back(location);
  } else if (isFile(location) && !isSource(location)) {
    throw UnusableModelPath(fmt::format("{}: a model is a .b file, or a folder of them", given.string()));
  } else {
    load(location, given.string(), true);
    roots_.push_back(rootOf(*units_.back()));
  }
}

bool Loader::load(const Path& location, std::string path, bool required) {
  std::error_code unresolved;
  const Path real = fs::canonical(location, unresolved);
  if (!loaded_.insert(unresolved ? location : real).second) return false;

  const auto unsaved = overlay_.find(location);
  FileText file = unsaved == overlay_.end() ? readSourceFile(location) : FileText{*unsaved->second, {}};

  const bool tooLarge = file.failure == std::errc::file_too_large;
  if (file.failure && required && !tooLarge)
    throw UnusableModelPath(fmt::format("{}: {}", path, file.failure.message()));
  add(std::move(path), std::move(file.text), file.failure).location = location;
  return true;
}

Unit& Loader::add(std::string path, std::string text, std::error_code failure) {
  if (text.size() > syntax::kMaxFileBytes) failure = std::make_error_code(std::errc::file_too_large);
  // Without its byte-order mark, so that columns on the first line are those that an editor shows.
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  Unit& unit = *units_.emplace_back(parseUnit(std::move(path), failure ? std::string() : std::move(text)));
  if (failure) unit.tree.cutShort = true;
  if (failure == std::errc::file_too_large) {
    unit.diagnostics.report(messages::kLimitExceeded, {0, 0, 0},
                            fmt::format("this file is larger than the limit of {} MB; split it into several",
                                        syntax::kMaxFileBytes / 1'000'000));
  } else if (failure) {
    unit.diagnostics.report(messages::kUnreadableFile, {0, 0, 0}, "cannot read this file: " + failure.message());
  }
  unfollowed_.push_back(&unit);
  return unit;
}

// Whether the library has the file or folder.
bool Loader::loadFromLibrary(const std::string& relative, bool wholeFolder) {
  bool found = false;
  for (const LibraryFile& file : libraryFiles()) {
    if ((wholeFolder ? file.path.substr(0, file.path.rfind('/')) : file.path) != relative) continue;
    found = true;
    const std::string path = std::string(kLibraryPrefix).append(file.path);
    if (loaded_.insert(path).second) add(path, std::string(file.text));
  }
  return found;
}

void Loader::followImports() {
  while (!unfollowed_.empty()) {
    Unit& unit = *unfollowed_.back();
    unfollowed_.pop_back();
    for (const syntax::NodeId import : unit.tree.imports) follow(unit, {unit.tree, import});
  }
}

void Loader::follow(Unit& unit, syntax::Node import) {
  const bool all = import.is(syntax::NodeKind::ImportAll);
  const std::string name = dottedName(import.first());
  const std::string relative = folderOf(name) + (all ? "" : ".b");
  if (loadFromLibrary(relative, all)) return;

  std::vector<Path> tried;
  const auto tryUnder = [&](const Path& root) {
    const Path location = absolute(root / relative);
    if (std::ranges::find(tried, location) == tried.end()) tried.push_back(location);
  };
  if (!unit.location.empty()) tryUnder(rootOf(unit));
  if (!unit.builtIn) std::ranges::for_each(roots_, tryUnder);
  bool found = false;
  for (const Path& location : tried) {
    if (all && isFolder(location)) {
      found = true;
      if (!loaded_.insert(location).second) continue;
      for (const Path& file : filesIn(location, false)) load(file, shown(file));
    } else if (!all && !found && isFile(location)) {
      found = true;
      load(location, shown(location));
    }
  }
  if (!found) unit.failedImports.push_back(explain(import, tried));
}

FailedImport Loader::explain(syntax::Node import, const std::vector<Path>& tried) {
  // Listing folders for a "did you mean" is slow, so a model with very many broken imports goes without.
  constexpr std::size_t kExplained = 50;
  const bool all = import.is(syntax::NodeKind::ImportAll);
  const std::string name = dottedName(import.first());
  const std::string package = name.substr(0, name.rfind('.') + 1);
  FailedImport failed{import.id()};
  NearestName nearest(std::string_view(name).substr(package.size()));
  for (const Path& location : tried) {
    failed.searched.push_back(shown(location));
    failed.namesFolder = failed.namesFolder || (!all && isFolder(Path(location).replace_extension()));
    if (failedImports_ >= kExplained) continue;
    std::set<std::string> neighbours;
    std::error_code failure;
    for (fs::directory_iterator entry(location.parent_path(), failure), end; !failure && entry != end;
         entry.increment(failure)) {
      if (all ? !entry->path().has_extension() : isSource(*entry)) neighbours.insert(entry->path().stem());
    }
    for (const std::string& neighbour : neighbours) nearest.consider(neighbour);
  }
  ++failedImports_;
  if (const auto& best = nearest.best()) failed.nearest = package + *best;
  return failed;
}

bool Loader::loadBeside(const Unit& unit, std::string_view name) {
  if (unit.location.empty()) return false;
  const Path location = unit.location.parent_path() / (std::string(name) + ".b");
  if (!isFile(location) || !load(location, shown(location))) return false;
  followImports();
  return true;
}

// By absolute path, so that the order does not depend on the folder that the program was started in.
Units& Loader::units() {
  const auto order = [](const std::unique_ptr<Unit>& unit) {
    const int rank = unit->builtIn ? 0 : unit->location.empty() ? 2 : 1;
    return std::pair<int, std::string_view>(rank, unit->builtIn ? unit->path : unit->location.native());
  };
  std::ranges::stable_sort(units_, {}, order);
  return units_;
}

}  // namespace brahms::sema
