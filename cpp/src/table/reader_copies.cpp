// How a reader finds the samples that are copies of one another.

#include <algorithm>
#include <memory>

#include "table/reader.hpp"
#include "text/copies.hpp"

namespace tact {

namespace {

void find_copies_from(const Column& text, const RowOrder& order, std::int64_t position,
                      std::span<std::int32_t> first_copy) {
  Scratch<std::string_view> texts;
  for (std::int64_t i = 0; i < std::ssize(first_copy); ++i) {
    order.read_ahead(text, position + i);
    texts.push_back(text.at(order.row(position + i)));
  }
  text::find_copies(view(texts), first_copy);
}

}  // namespace

void Reader::read_copies() {
  if (!wanted_.copies || !(table_.copy.present() || table_.text.present())) return;
  std::int32_t* numbers = room(copies_, batch_.samples());
  TextIndex ids;
  for (std::int64_t index = 0; index < batch_.size(); ++index) {
    const std::span<std::int32_t> copies = batch_[index].of(numbers);
    if (table_.copy.present()) {
      ids.clear();
      for (std::int64_t i = 0; i < std::ssize(copies); ++i) {
        const std::string_view id = table_.copy.at(row(index, i));
        copies[i] = id.empty() ? -1 : ids.number(id);
      }
    } else {
      find_copies_from(table_.text, order_, start_ + offsets_[index], copies);
    }
  }
  batch_.copies = numbers;
}

void find_copied_rows(const Questions& questions, std::int32_t threads, const Progress& progress,
                      std::int64_t* first_copy) {
  constexpr std::int64_t piece = 64;
  const auto offsets = questions.offsets();
  share_tasks((questions.count() + piece - 1) / piece, threads, progress, [&]() -> Worker {
    return [&, order = std::make_shared<RowOrder>(questions)](std::int64_t task) {
      Scratch<std::int32_t> copies;
      for (auto q = task * piece; q < std::min((task + 1) * piece, questions.count()); ++q) {
        const std::size_t size = offsets[q + 1] - offsets[q];
        order->cover(q, q + 1);
        find_copies_from(questions.table().text, *order, offsets[q], {room(copies, size), size});
        for (std::int64_t i = 0; i < std::ssize(copies); ++i) {
          first_copy[order->given_row(offsets[q] + i)] = order->given_row(offsets[q] + copies[i]);
        }
      }
    };
  });
}

}  // namespace tact
