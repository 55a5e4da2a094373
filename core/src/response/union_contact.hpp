#pragma once

#include <graze/contact.hpp>

#include "queries/target_set.hpp"

namespace graze::core {

std::optional<Contact> union_contact(const GenericShape& shape, const TargetSet& targets);

}  // namespace graze::core
