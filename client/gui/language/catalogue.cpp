#include "client/gui/language/catalogue.hpp"

#include <algorithm>

#include <pacman/input_error.hpp>
#include <pacman/text_file.hpp>

#include "client/gui/language/plural_rule.hpp"

namespace pacman::gui {
namespace {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string unquoted(std::string_view quoted) {
  constexpr std::string_view escapes = "nt\"\\";
  constexpr std::string_view meanings = "\n\t\"\\";
  std::string text;
  for (std::size_t at = 1; quoted.starts_with('"') && at < quoted.size(); ++at) {
    if (quoted.substr(at) == "\"") return text;
    if (quoted[at] == '"') break;
    if (quoted[at] != '\\') {
      text += quoted[at];
      continue;
    }
    ++at;
    const std::size_t escape = at < quoted.size() ? escapes.find(quoted[at]) : escapes.npos;
    if (escape == escapes.npos) throw InputError(R"(a backslash must come before n, t, " or \)");
    text += meanings[escape];
  }
  throw InputError("expected one text in quotes");
}

}  // namespace

struct Catalogue::Entry {
  // Where the text after that keyword goes.
  std::string& part(std::string_view keyword) {
    if (keyword == "msgctxt") return context;
    if (keyword == "msgid") return english;
    if (keyword == "msgid_plural") return plural;
    if (keyword == "msgstr" || keyword == "msgstr[" + std::to_string(forms.size()) + "]")
      return forms.emplace_back();
    throw InputError("expected msgctxt, msgid, msgid_plural or the next msgstr");
  }

  bool fuzzy = false;
  std::string context;
  std::string english;
  std::string plural;
  std::vector<std::string> forms;
};

Catalogue::Catalogue(std::string_view po, const Language& language) : language_(&language) {
  LineReader reader(po, max_bytes);
  Entry entry;
  std::string* text = nullptr;
  try {
    for (std::string_view line; reader.next(line);) {
      line = trimmed(line);
      if (line.starts_with('"') && text != nullptr) {
        *text += unquoted(line);
        continue;
      }
      text = nullptr;
      if (!entry.forms.empty() && !line.starts_with("msgstr")) add(std::exchange(entry, {}));
      if (line.starts_with("#,") && line.find("fuzzy") != line.npos) entry.fuzzy = true;
      // An obsolete entry takes its flags with it.
      if (line.starts_with("#~")) entry.fuzzy = false;
      if (line.empty() || line.starts_with('#')) continue;
      const std::size_t quote = std::min(line.find('"'), line.size());
      text = &entry.part(trimmed(line.substr(0, quote)));
      *text = unquoted(line.substr(quote));
    }
    add(std::move(entry));
  } catch (const InputError& error) {
    refuse(reader.line_number(), 1, std::string(error.what()));
  }
}

void Catalogue::add(Entry entry) {
  if (entry.forms.empty()) return;
  if (!entry.english.empty()) {
    if (!entry.fuzzy) forms_[{entry.context, entry.english}] = std::move(entry.forms);
    return;
  }
  // The entry with no English is the header.
  constexpr std::string_view key = "plural=";
  const std::string& header = entry.forms.front();
  if (const std::size_t found = header.find(key); found != std::string::npos) {
    const std::size_t rule = found + key.size();
    plural_rule_ = header.substr(rule, header.find_first_of(";\n", rule) - rule);
    plural_form(plural_rule_, 1);  // A bad rule is refused now, and not when it is first needed.
  }
}

std::string Catalogue::translate(const Sentence& sentence) const {
  return sentence.translated([this](const Msgid& id, std::int64_t count) -> std::string_view {
    const auto entry = forms_.find({std::string(id.context), std::string(id.english)});
    if (entry == forms_.end()) return {};
    const std::uint64_t form = id.plural.empty() ? 0 : plural_form(plural_rule_, count);
    if (form >= entry->second.size()) return {};
    return entry->second[form];
  });
}

}  // namespace pacman::gui
