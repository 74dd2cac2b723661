#pragma once

#include <span>

#include "engine/match/reader.h"

namespace brahms {

// Brings the side joins up to date, watches them, and binds their variables from their first matches.
bool matchSides(const Reader& reader, const GuardPlan& plan, std::span<Join*> sides);
void releaseSides(Run& run, std::span<Join*> sides);

}  // namespace brahms
