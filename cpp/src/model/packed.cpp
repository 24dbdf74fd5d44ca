#include "model/packed.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/limits.hpp"

namespace tact {
namespace {

constexpr std::uint64_t packed_magic = 0x316c646d74636174;  // "tactmdl1"
constexpr std::size_t most_thresholds = 64;

// A plain sum of the first words, since every vote pays for it.
std::uint64_t checksum_of(std::string_view bytes) {
  constexpr std::size_t checked_bytes = 384;
  std::uint64_t sum = 0;
  for (std::size_t at = sizeof sum; at + sizeof sum <= std::min(bytes.size(), checked_bytes);
       at += sizeof sum) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + at, sizeof word);
    sum += word;
  }
  return sum;
}

void require_of_model(bool holds, const char* what) {
  if (!holds) throw Error(Fault::model, std::string("the model is damaged: ") + what);
}

// Far beyond any fitted weight, and small enough that no score overflows.
double sane(double weight, double limit = 1e6) {
  require_of_model(std::abs(weight) <= limit, "a weight is missing or out of range");
  return weight;
}

const Scale& sane(const Scale& scale) {
  require_of_model(std::isfinite(scale.min) && std::isfinite(scale.max) && scale.min <= scale.low &&
                       scale.low <= scale.mean && scale.mean <= scale.high &&
                       scale.high <= scale.max && scale.sd >= 0 && scale.sds_a_range() < 1e12,
                   "a confidence's range is out of order");
  return scale;
}

}  // namespace

std::string pack(const Model& model) {
  PackedModel::Header header{};
  header.magic = packed_magic;
  header.matching = static_cast<std::uint32_t>(model.matching);
  header.linear = static_cast<std::uint16_t>(is_linear(model.rule));
  header.copy_weights = static_cast<std::uint16_t>(model.copy_weights);
  header.votes_weight = 1;
  header.source_range = source_range(model.terms);
  header.unseen = {sane(model.gamma, limits::gamma), sane(model.unseen_trust)};

  std::vector<PackedModel::Named<WeightedScale>> confidences;
  std::vector<PackedModel::Named<Trust>> groups;
  std::vector<PackedModel::Named<double>> sources;
  std::vector<Threshold> thresholds;
  require_of_model(std::ssize(model.confidences) <= limits::confidences, "too many confidences");
  confidences.reserve(model.confidences.size());
  for (const auto& [name, scale] : model.confidences) {
    confidences.push_back({hash_bytes(name), {sane(scale), 0}});
  }
  for (const Term& term : model.terms) {
    const double weight = sane(term.estimate);
    if (term.kind == TermKind::votes) header.votes_weight = weight;
    if (term.kind == TermKind::ranks) header.rank_weight = weight;
    if (term.kind == TermKind::source && weight != 0)
      sources.push_back({hash_bytes(term.term), weight});
    if (term.kind == TermKind::confidence) {
      const auto column = std::ranges::find(model.confidences, term.term, &ConfidenceRecord::name);
      require_of_model(column != model.confidences.end(), "a term names no confidence column");
      confidences[column - model.confidences.begin()].value.weight = weight;
    }
  }
  require_of_model(header.votes_weight > 0, "votes have no weight");
  for (const GroupRecord& group : model.groups) {
    if (group.gamma == model.gamma && group.trust == model.unseen_trust) continue;
    groups.push_back(
        {hash_bytes(group.name), {sane(group.gamma, limits::gamma), sane(group.trust)}});
  }
  std::ranges::sort(groups, {}, &PackedModel::Named<Trust>::name);
  std::ranges::sort(sources, {}, &PackedModel::Named<double>::name);

  Calibration calibration{};
  Forecast forecast{};
  if (model.probability) {
    require_of_model(model.probability->samples > 0, "its probability is for no samples");
    calibration = *model.probability;
  }
  if (model.stopping) {
    forecast = model.stopping->forecast;
    thresholds = model.stopping->thresholds;
    header.threshold = threshold_for(thresholds, sane(model.stopping->tolerance, 1));
    require_of_model(!thresholds.empty() && thresholds.size() <= most_thresholds,
                     "it has too few or too many thresholds");
  }
  for (const double weight : calibration.coefficients) sane(weight);
  for (const double weight : forecast.coefficients) sane(weight);

  std::string bytes(sizeof header, '\0');
  const auto append = [&]<class T>(const std::vector<T>& records) {
    bytes.append(reinterpret_cast<const char*>(records.data()), records.size() * sizeof(T));
    return static_cast<std::uint32_t>(records.size());
  };
  append(std::vector{calibration});
  append(std::vector{forecast});
  header.confidences = append(confidences);
  header.thresholds = append(thresholds);
  header.groups = append(groups);
  header.sources = append(sources);
  std::memcpy(bytes.data(), &header, sizeof header);
  header.checksum = checksum_of(bytes);
  std::memcpy(bytes.data(), &header, sizeof header);
  return bytes;
}

PackedModel::PackedModel(std::string_view bytes) {
  const auto require = [](bool holds) {
    if (holds) return;
    throw Error(Fault::model, "the model is damaged, or is not the output of tact_model_load");
  };
  require(bytes.size() >= sizeof header_ + sizeof calibration_ + sizeof forecast_);
  const std::uint64_t checksum = checksum_of(bytes);
  const auto take_one = [&]<class T>(T& record) {
    std::memcpy(&record, bytes.data(), sizeof record);
    bytes.remove_prefix(sizeof record);
  };
  take_one(header_);
  take_one(calibration_);
  take_one(forecast_);
  require(header_.magic == packed_magic && header_.checksum == checksum &&
          header_.matching - 1 < 3 && header_.confidences <= limits::confidences &&
          header_.thresholds <= most_thresholds);

  const auto take = [&]<class T>(Records<T>& records, std::size_t size) {
    require(size * sizeof(T) <= bytes.size());
    records = {bytes.data(), size};
    bytes.remove_prefix(size * sizeof(T));
  };
  take(confidences_, header_.confidences);
  take(thresholds_, header_.thresholds);
  take(groups_, header_.groups);
  take(sources_, header_.sources);
  require(bytes.empty());
}

StopRule PackedModel::stop_rule(double tolerance) const {
  if (thresholds_.size() == 0) return {};
  return {&forecast_,
          std::isnan(tolerance) ? header_.threshold : threshold_for(thresholds_, tolerance)};
}

void PackedModel::prepare(const Table& table, Rule& rule, Wanted& wanted) const {
  rule.votes_weight = header_.votes_weight;
  rule.rank_weight = header_.rank_weight;
  rule.source_range = header_.source_range;
  rule.linear = header_.linear != 0;
  rule.copy_weights = header_.copy_weights != 0;
  rule.unseen = header_.unseen;
  wanted.matching = static_cast<answers::Matching>(header_.matching);
  wanted.groups = groups_.size() > 0;
  wanted.sources = sources_.size() > 0;
  wanted.copies = rule.copy_weights;

  for (std::size_t i = 0; i < confidences_.size(); ++i) {
    wanted.confidences.push_back(find_confidence(table, i));
    rule.confidences.push_back(confidences_[i].value);
  }
}

const double* PackedModel::find_confidence(const Table& table, std::size_t own) const {
  const auto& given = table.confidences;
  if (given.size() == 1 && confidences_.size() == 1) return given[0].values;
  const auto is_named = [&](std::size_t column, std::size_t as) {
    return hash_bytes(given[column].name) == confidences_[as].name;
  };
  if (own < given.size() && is_named(own, own)) return given[own].values;
  for (std::size_t column = 0; column < given.size(); ++column) {
    if (is_named(column, own)) return given[column].values;
  }
  if (own >= given.size()) return nullptr;
  for (std::size_t other = 0; other < confidences_.size(); ++other) {
    if (is_named(own, other)) return nullptr;
  }
  return given[own].values;
}

template <class T>
T PackedModel::look_up(Records<Named<T>> sorted, std::string_view name, T otherwise) {
  const std::uint64_t hash = hash_bytes(name);
  for (std::size_t low = 0, high = sorted.size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const Named<T> record = sorted[middle];
    if (record.name == hash) return record.value;
    if (record.name < hash) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return otherwise;
}

void PackedModel::extend(Rule& rule, const Reader& reader) const {
  for (auto i = static_cast<std::int32_t>(rule.groups.size()); i < reader.groups().size(); ++i) {
    rule.groups.push_back(look_up(groups_, reader.groups()[i], rule.unseen));
  }
  for (auto i = static_cast<std::int32_t>(rule.sources.size()); i < reader.sources().size(); ++i) {
    rule.sources.push_back(look_up(sources_, reader.sources()[i], 0.0));
  }
}

}  // namespace tact
