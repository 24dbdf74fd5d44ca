#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "model/model.hpp"
#include "table/reader.hpp"

namespace tact {

// The part of a model that votes, as bytes that need no parsing and no allocation.
std::string pack(const Model& model);

// A view of those bytes. Names are kept as hashes.
class PackedModel {
 public:
  // Checks the bytes in constant time. Damage beyond that check can mislead, but not crash.
  explicit PackedModel(std::string_view bytes);

  [[nodiscard]] const Calibration* calibration() const {
    return calibration_.samples > 0 ? &calibration_ : nullptr;
  }

  // By the model's own tolerance, if this one is NaN.
  [[nodiscard]] StopRule stop_rule(double tolerance) const;

  // Sets all of a rule but its groups and sources, and says what it needs from the table.
  void prepare(const Table& table, Rule& rule, Wanted& wanted) const;

  // Adds the groups and sources that the reader has met since the last call.
  void extend(Rule& rule, const Reader& reader) const;

 private:
  friend std::string pack(const Model& model);

  // No padding, so that equal models have equal bytes.
  struct Header {
    std::uint64_t checksum;
    std::uint64_t magic;
    std::uint32_t confidences;
    std::uint32_t thresholds;
    std::uint32_t groups;
    std::uint32_t sources;
    std::uint32_t matching;
    std::uint16_t linear;
    std::uint16_t copy_weights;
    double votes_weight;
    double rank_weight;
    double source_range;
    double threshold;  // at the model's own tolerance
    Trust unseen;
  };

  template <class T>
  struct Named {
    std::uint64_t name;
    T value;
  };

  // Records at any alignment.
  template <class T>
  struct Records {
    const char* bytes = nullptr;
    std::size_t count = 0;

    [[nodiscard]] std::size_t size() const { return count; }
    T operator[](std::size_t index) const {
      T record;
      std::memcpy(&record, bytes + index * sizeof record, sizeof record);
      return record;
    }
  };

  [[nodiscard]] const double* find_confidence(const Table& table, std::size_t own) const;

  template <class T>
  static T look_up(Records<Named<T>> sorted, std::string_view name, T otherwise);

  Header header_;
  Calibration calibration_;
  Forecast forecast_;
  Records<Named<WeightedScale>> confidences_;
  Records<Threshold> thresholds_;
  Records<Named<Trust>> groups_;
  Records<Named<double>> sources_;
};

}  // namespace tact
