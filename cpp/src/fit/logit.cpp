#include "fit/logit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "vote/tally.hpp"

namespace tact {
namespace {

// A symmetric positive definite matrix, of which only the lower triangle is kept.
class Curvature {
 public:
  explicit Curvature(std::size_t size) : size_(size), cells_(size * size) {}

  double& at(std::size_t row, std::size_t column) { return cells_[row * size_ + column]; }

  void add_outer(double weight, const double* vector) {
    for (std::size_t row = 0; row < size_; ++row) {
      if (vector[row] == 0) continue;  // most sources are absent from most answers
      const double scaled = weight * vector[row];
      double* cells = &at(row, 0);
      for (std::size_t column = 0; column <= row; ++column)
        cells[column] += scaled * vector[column];
    }
  }

  // Replaces it by its Cholesky factor, and returns the log of that factor's determinant.
  double factor() {
    double log_determinant = 0;
    for (std::size_t row = 0; row < size_; ++row) {
      for (std::size_t column = 0; column <= row; ++column) {
        const double rest = at(row, column) -
                            std::inner_product(&at(row, 0), &at(row, column), &at(column, 0), 0.0);
        at(row, column) =
            column < row ? rest / at(column, column) : std::sqrt(std::max(rest, 1e-9));
      }
      log_determinant += std::log(at(row, row));
    }
    return log_determinant;
  }

  // Once it is factored.
  std::vector<double> solve(std::vector<double> x) {
    for (std::size_t row = 0; row < size_; ++row) {
      x[row] -= std::inner_product(&at(row, 0), &at(row, row), x.begin(), 0.0);
      x[row] /= at(row, row);
    }
    for (std::size_t row = size_; row-- > 0;) {
      x[row] /= at(row, row);
      for (std::size_t column = 0; column < row; ++column) x[column] -= at(row, column) * x[row];
    }
    return x;
  }

 private:
  std::size_t size_;
  std::vector<double> cells_;
};

// The log posterior at some coefficients, with its slope and curvature.
struct Surface {
  explicit Surface(std::size_t size) : slope(size), curvature(size) {}

  double log_likelihood = 0;
  double log_prior = 0;
  double hits = 0;
  std::vector<double> slope;
  Curvature curvature;

  [[nodiscard]] double height() const { return log_likelihood + log_prior; }
};

class Posterior {
 public:
  Posterior(const Choices& choices, std::span<const Prior> priors)
      : choices_(choices), priors_(priors), mean_(priors.size()) {
    features_.reserve(choices.chosen.size() * priors.size());
    for (std::size_t option = 0; option < choices.chosen.size(); ++option) {
      for (const Prior& prior : priors) {
        features_.push_back(choices.features[option * choices.width + prior.feature]);
      }
    }
  }

  Surface at(const std::vector<double>& coefficients) {
    Surface surface(priors_.size());
    std::size_t begin = 0;
    for (const std::size_t end : choices_.ends) {
      add_choice(surface, coefficients, begin, end - begin);
      begin = end;
    }
    for (std::size_t i = 0; i < priors_.size(); ++i) {
      const double distance = (coefficients[i] - priors_[i].mean) / priors_[i].sd;
      surface.log_prior -= distance * distance / 2 + std::log(priors_[i].sd);
      surface.slope[i] -= distance / priors_[i].sd;
      surface.curvature.at(i, i) += 1 / (priors_[i].sd * priors_[i].sd);
    }
    return surface;
  }

 private:
  void add_choice(Surface& surface, const std::vector<double>& coefficients, std::size_t begin,
                  std::size_t options) {
    const std::size_t width = priors_.size();
    const double* features = &features_[begin * width];
    const double* chosen = &choices_.chosen[begin];
    double* scores = room(scores_, options);
    double best = choices_.open ? 0 : -HUGE_VAL;
    for (std::size_t i = 0; i < options; ++i) {
      scores[i] =
          std::inner_product(coefficients.begin(), coefficients.end(), features + i * width, 0.0);
      best = std::max(best, scores[i]);
    }

    const auto odds = [best](double score) { return score == best ? 1 : std::exp(score - best); };
    double total = choices_.open ? odds(0) : 0;
    double chosen_score = 0;
    double leaders = 0;
    double right_leaders = 0;
    for (std::size_t i = 0; i < options; ++i) {
      const auto leads = static_cast<double>(scores[i] >= lowest_tied_score(best));
      leaders += leads;
      right_leaders += chosen[i] > 0 ? leads : 0;
      chosen_score += chosen[i] * scores[i];
      total += scores[i] = odds(scores[i]);
    }
    const double weight = choices_.weight;
    surface.log_likelihood += weight * (chosen_score - best - std::log(total));
    surface.hits += right_leaders / std::max(leaders, 1.0);

    std::ranges::fill(mean_, 0);
    for (std::size_t i = 0; i < options; ++i) {
      const double chance = scores[i] / total;
      const double* row = features + i * width;
      for (std::size_t j = 0; j < width; ++j) {
        mean_[j] += chance * row[j];
        surface.slope[j] += weight * (chosen[i] - chance) * row[j];
      }
      surface.curvature.add_outer(weight * chance * (options == 1 ? 1 - chance : 1), row);
    }
    if (options > 1) surface.curvature.add_outer(-weight, mean_.data());
  }

  const Choices& choices_;
  std::span<const Prior> priors_;
  std::vector<double> features_;
  std::vector<double> mean_;
  Scratch<double> scores_;
};

}  // namespace

Logit fit_logit(const Choices& choices, std::vector<Prior> priors, std::vector<double> start) {
  constexpr int most_steps = 60;
  constexpr double close_enough = 0.02;  // squared standard errors from the mode
  const std::size_t size = priors.size();
  std::vector<double> point = std::move(start);
  while (point.size() < size) point.push_back(priors[point.size()].mean);

  Posterior posterior(choices, priors);
  Surface here = posterior.at(point);
  double log_determinant = here.curvature.factor();
  double stride = 1;
  for (int step = 0; step < most_steps; ++step) {
    std::vector<double> next = here.curvature.solve(here.slope);
    if (std::inner_product(next.begin(), next.end(), here.slope.begin(), 0.0) < close_enough) break;
    for (std::size_t i = 0; i < size; ++i) next[i] = point[i] + stride * next[i];
    Surface there = posterior.at(next);
    if (there.height() > here.height()) {
      point = std::move(next);
      here = std::move(there);
      log_determinant = here.curvature.factor();
      stride = std::min(1.0, 2 * stride);
    } else {
      stride /= 4;
    }
  }

  std::vector<std::vector<double>> covariance;
  for (std::size_t i = 0; i < size; ++i) {
    std::vector<double> unit(size);
    unit[i] = 1;
    covariance.push_back(here.curvature.solve(unit));
  }
  return {std::move(priors),
          std::move(point),
          std::move(covariance),
          here.log_likelihood,
          here.height() - log_determinant,
          here.hits};
}

Logit fit_logistic(const Choices& choices, double prior_sd) {
  std::vector<Prior> priors;
  priors.reserve(choices.width);
  for (std::size_t feature = 0; feature < choices.width; ++feature)
    priors.push_back({feature, 0, prior_sd});

  // A tenth of the rows get most of the way at a tenth of the cost.
  constexpr std::size_t stride = 10;
  Choices some{.width = choices.width, .open = true, .weight = choices.weight};
  for (std::size_t row = 0; row < choices.chosen.size(); row += stride) {
    some.add(std::span(choices.features).subspan(row * choices.width, choices.width),
             choices.chosen[row]);
  }
  return fit_logit(choices, priors, fit_logit(some, priors).coefficients);
}

}  // namespace tact
