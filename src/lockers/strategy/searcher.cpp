#include "lockers/strategy/searcher.hpp"

namespace sortes::lockers {

RandomSearcher::RandomSearcher(int boxes, const FastRandom& generator)
    : all_boxes_(identity(boxes)), strategy_(generator), entry_(generator) {}

int RandomSearcher::first_box(int player) {
  closed_ = all_boxes_;
  entry_ = strategy_.branch(player);
  return draw_box();
}

int RandomSearcher::next_box(int token) {
  entry_ = entry_.branch(token);
  return draw_box();
}

int RandomSearcher::draw_box() {
  std::swap(closed_[entry_.below(static_cast<int>(closed_.size()))], closed_.back());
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
