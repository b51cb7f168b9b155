#include "lockers/strategy/searcher.hpp"

namespace sortes::lockers {

RandomSearcher::RandomSearcher(int boxes, FastRandom generator)
    : all_boxes_(identity(boxes)), strategy_(generator.next()) {}

int RandomSearcher::first_box(int player) {
  closed_ = all_boxes_;
  entry_ = split_mix(strategy_, player);
  return draw_box();
}

int RandomSearcher::next_box(int token) {
  entry_ = split_mix(entry_, token);
  return draw_box();
}

int RandomSearcher::draw_box() {
  // No box is favoured by more than one part in 10^16.
  std::swap(closed_[entry_ % closed_.size()], closed_.back());
  const int box = closed_.back();
  closed_.pop_back();
  return box;
}

int TableSearcher::first_box(int player) {
  entry_ = table_.shape.first(player);
  return table_.choices[entry_];
}

int TableSearcher::next_box(int token) {
  entry_ = table_.shape.after(entry_, token);
  return entry_ == TableShape::kNone ? kNoMove : table_.choices[entry_];
}

}  // namespace sortes::lockers
