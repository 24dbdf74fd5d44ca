#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "fit/agreement.hpp"
#include "fit/draw.hpp"
#include "fit/judgement.hpp"
#include "fit/labelled.hpp"
#include "fit/weights.hpp"

namespace tact {

struct FitOptions {
  Method method = Method::automatic;
  answers::Matching matching = answers::Matching::merge;
  bool trust_majority = false;
  double tolerance = 0.005;
  std::int64_t budget = 0;  // 0: all the samples that there are
  bool tunes_stopping = true;
};

struct Fitted {
  Judgement judgement;
  WeightedRule weighted;
  std::optional<Calibration> probability;
  std::optional<Stopping> stopping;
};

// Stopping is tuned from this many questions up, and a probability from this many labelled ones.
inline constexpr std::int64_t fewest_to_rehearse = 40;

// Fits rules to one batch. Somers' D reads every question; each later step reads a draw that is
// large enough for it, so that a large fit costs little more than a vote.
class Fitter {
 public:
  Fitter(const Batch& batch, const ColumnNames& names, const FitOptions& options);

  [[nodiscard]] const Labels& labels() const { return labels_; }

  [[nodiscard]] Fitted fit(Method method) const;

  // Adds the probability, if there are labels enough, and the tuned stopping.
  void rehearse(Fitted& fitted) const;

 private:
  [[nodiscard]] Fitted fit_automatically() const;
  [[nodiscard]] Fitted adopt(Judgement judgement, Method method) const;
  [[nodiscard]] const Agreements& agreements() const;
  [[nodiscard]] Judgement without_labels() const;

  const Batch& batch_;
  const ColumnNames& names_;
  FitOptions options_;
  Labels labels_;
  bool well_labelled_;
  std::int64_t orders_ = 1;
  std::optional<Dataset> mixed_;
  std::optional<Dataset> replays_;
  std::vector<Scale> scales_;
  mutable std::optional<Agreements> agreements_;  // once a rule has needed them
};

}  // namespace tact
