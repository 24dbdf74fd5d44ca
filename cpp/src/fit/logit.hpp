#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

// Conditional logit: an option is chosen in proportion to exp(coefficients . features).
namespace tact {

struct Choices {
  std::size_t width = 0;
  std::vector<double> features;   // `width` for each option
  std::vector<double> chosen;     // each option's part of its choice
  std::vector<std::size_t> ends;  // of each choice's options

  // Whether each choice also has an option with no features, which takes the rest of it. With one
  // other option, that is logistic regression.
  bool open = false;
  double weight = 1;  // of each choice, as evidence

  // A choice of yes or no.
  void add(std::span<const double> row, double yes) {
    features.insert(features.end(), row.begin(), row.end());
    chosen.push_back(yes);
    ends.push_back(chosen.size());
  }
};

// A feature to use, and a normal prior on its coefficient.
struct Prior {
  std::size_t feature;
  double mean;
  double sd;
};

struct Logit {
  std::vector<Prior> priors;
  std::vector<double> coefficients;  // at the posterior mode; one for each prior
  std::vector<std::vector<double>> covariance;
  double log_likelihood = 0;
  double log_evidence = 0;  // the marginal likelihood, by Laplace's approximation
  double hits = 0;          // choices that its best option got right, a tie being a fair draw

  [[nodiscard]] double std_error(std::size_t i) const { return std::sqrt(covariance[i][i]); }
};

// By Newton's method, from `start` for as many coefficients as that has.
Logit fit_logit(const Choices& choices, std::vector<Prior> priors, std::vector<double> start = {});

// On every feature, each with a prior about 0.
Logit fit_logistic(const Choices& choices, double prior_sd);

}  // namespace tact
