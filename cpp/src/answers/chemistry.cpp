#include "answers/chemistry.hpp"

#include "answers/lexicon.hpp"
#include "answers/markup.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

// In capitals, the first group's symbols spell common compounds: CO, CS, HF.
constexpr Lexicon<256> elements(
    "Co Cs Hf Ni Po Sn,"
    "H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Cu Zn Ga Ge As Se Br Kr "
    "Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sb Te I Xe Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb "
    "Lu Ta W Re Os Ir Pt Au Hg Tl Pb Bi At Rn Fr Ra Ac Th Pa U Np Pu Am");

struct Compound {
  bool valid = false;
  bool lookalike = false;  // it has a symbol of the first group
};

// Elements, counts and brackets, up to any charge.
Compound read_compound(std::string_view text) {
  Compound compound;
  for (std::size_t at = 0; at < text.size() && text[at] != '^'; ++at) {
    if (is_upper(text[at])) {
      const std::size_t length = is_lower(char_at(text, at + 1)) ? 2 : 1;
      const std::string_view group = elements.find(text.substr(at, length));
      if (group.empty()) return {};
      compound = {.valid = true, .lookalike = compound.lookalike || group == "Co"};
      at += length - 1;
    } else if (!(compound.valid && is_digit(text[at])) && !is_among(text[at], "()[]")) {
      return {};
    }
  }
  return compound;
}

}  // namespace

std::string with_plain_subscripts(std::string_view text) {
  if (!is_among('_', text) || is_letter(text[0]) != is_upper(text[0])) return {};
  const std::string_view body = text.substr(0, text.find('^'));
  const std::string_view charge = text.substr(body.size());
  const bool signed_charge = charge.ends_with('+') || charge.ends_with('-') ||
                             charge.ends_with("+}") || charge.ends_with("-}");
  if (!charge.empty() && !signed_charge) return {};
  std::string plain;
  for (std::size_t at = 0; at < body.size(); ++at) {
    const char c = body[at];
    // No count is 0 or 1, so `P_1V_1` is a product.
    if (c == '_') {
      const std::string_view count =
          leading(body.substr(at + (char_at(body, at + 1) == '{' ? 2 : 1)), is_digit);
      if (count.empty() || count[0] == '0' || count == "1" || is_digit(char_at(body, at - 1)))
        return {};
    } else if (c != upright_mark && !is_among(c, "{} ")) {
      plain += c;
    }
  }
  return read_compound(plain).valid ? plain.append(charge) : std::string();
}

bool is_chemistry_with_case(std::string_view text) {
  // In SMILES, small letters make a ring aromatic.
  const bool ring =
      text.find("1cc") != std::string_view::npos || text.find("1CC") != std::string_view::npos;
  return ring || read_compound(text).lookalike;
}

}  // namespace tact::answers
