#include "exact/out_of_memory.hpp"

#include <gmp.h>

#include <cstdlib>

namespace sortes {
namespace {

void (*chosen_way_out)() = nullptr;

void* checked(void* block) {
  if (block == nullptr) chosen_way_out();
  return block;
}

}  // namespace

void on_integers_out_of_memory(void (*give_up)()) {
  chosen_way_out = give_up;
  mp_set_memory_functions(
      [](std::size_t size) { return checked(std::malloc(size)); },
      [](void* block, std::size_t, std::size_t size) { return checked(std::realloc(block, size)); },
      nullptr);
}

}  // namespace sortes
