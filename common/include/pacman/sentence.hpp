#pragma once

// What a player reads. A sentence keeps its English and its arguments apart until it is shown, so
// that each window can show it in a language of its own. The English is its key in the catalogue.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pacman {

/// An entry of the catalogue, as a constant table holds it.
struct Msgid {
  std::string_view english{};
  std::string_view context{};  ///< Tells apart two meanings of the same English.
  std::string_view plural{};
  bool operator==(const Msgid&) const = default;
};

constexpr Msgid msgid(std::string_view english) { return {english}; }
constexpr Msgid msgid(std::string_view context, std::string_view english) {
  return {english, context};
}

class Sentence {
 public:
  Sentence() = default;
  Sentence(Msgid id, std::vector<Sentence> arguments = {}, std::int64_t count = 0)
      : id_(id), arguments_(std::move(arguments)), count_(count) {}
  /// A name, a path or a number is the same in every language.
  Sentence(std::string verbatim) : verbatim_(std::move(verbatim)) {}
  Sentence(std::string_view verbatim) : verbatim_(verbatim) {}
  template <std::integral Number>
  Sentence(Number number) : verbatim_(std::to_string(number)) {}
  /// A literal would bypass the catalogue: use `tr`.
  Sentence(const char*) = delete;

  /// Whole sentences, or the items of a list, one after another. Empty ones are left out.
  static Sentence join(std::string_view separator, std::vector<Sentence> parts) {
    std::erase_if(parts, [](const Sentence& part) { return part.empty(); });
    if (parts.empty()) return {};
    Sentence whole(separator);
    whole.arguments_ = std::move(parts);
    return whole;
  }

  bool empty() const { return id_.english.empty() && verbatim_.empty() && arguments_.empty(); }
  bool operator==(const Sentence&) const = default;

  /// `look_up(msgid, count)` gives an entry's translation, or nothing for the English.
  template <typename LookUp>
  std::string translated(const LookUp& look_up) const {
    if (id_.english.empty() && arguments_.empty()) return verbatim_;
    std::string text;
    if (id_.english.empty()) {
      for (const Sentence& part : arguments_)
        text += (&part == arguments_.data() ? "" : verbatim_) + part.translated(look_up);
      return text;
    }
    std::string_view rest = look_up(id_, count_);
    if (rest.empty()) rest = id_.plural.empty() || count_ == 1 ? id_.english : id_.plural;
    for (auto field = placeholder_in(rest); !field.empty(); field = placeholder_in(rest)) {
      const auto before = static_cast<std::size_t>(field.data() - rest.data());
      text += rest.substr(0, before);
      text += argument_for(field).translated(look_up);
      rest.remove_prefix(before + field.size());
    }
    return text += rest;
  }
  std::string english() const {
    return translated([](const Msgid&, std::int64_t) { return std::string_view(); });
  }

  /// The placeholders of `english` take the arguments in order. "{n}" is the count, and takes none.
  static constexpr std::size_t arguments_in(std::string_view english) {
    const std::string_view field = placeholder_in(english);
    if (field.empty()) return 0;
    return (field != "{n}") + arguments_in(english.substr(english.find(field) + field.size()));
  }

 private:
  static constexpr std::string_view placeholder_in(std::string_view text) {
    const std::size_t open = text.find('{');
    const std::size_t close = text.find('}', open);
    return close == text.npos ? std::string_view() : text.substr(open, close + 1 - open);
  }

  // A placeholder that the English lacks is shown as it is.
  Sentence argument_for(std::string_view field) const {
    if (field == "{n}") return count_;
    const std::string_view english = id_.plural.empty() ? id_.english : id_.plural;
    const std::size_t index = arguments_in(english.substr(0, english.find(field)));
    return index < arguments_.size() ? arguments_[index] : Sentence(field);
  }

  Msgid id_;
  std::string verbatim_;  // Or what separates joined parts.
  std::vector<Sentence> arguments_;
  std::int64_t count_ = 0;
};

/// A literal with so many placeholders. Anything else does not compile.
template <std::size_t arguments>
struct English {
  consteval English(const char* literal) : text(literal) {
    if (Sentence::arguments_in(text) != arguments) throw "one argument for each placeholder";
  }
  std::string_view text;
};

/// tr("{name} is in {room}.", name, room)
template <typename... Arguments>
Sentence tr(English<sizeof...(Arguments)> english, const Arguments&... arguments) {
  return {Msgid{english.text}, {Sentence(arguments)...}};
}

/// tr_in("verb", "Watch"), for English that could be taken in two ways.
template <typename... Arguments>
Sentence tr_in(std::string_view context, English<sizeof...(Arguments)> english,
               const Arguments&... arguments) {
  return {Msgid{english.text, context}, {Sentence(arguments)...}};
}

/// tr_n("{name} has {n} win", "{name} has {n} wins", wins, name)
template <std::integral Count, typename... Arguments>
Sentence tr_n(English<sizeof...(Arguments)> one, English<sizeof...(Arguments)> many, Count count,
              const Arguments&... arguments) {
  return {
      Msgid{one.text, {}, many.text}, {Sentence(arguments)...}, static_cast<std::int64_t>(count)};
}

}  // namespace pacman
